// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
interface Methods { boolean[] suspended(boolean[][] reported, int k); boolean[][] whoReportedWhom(String[] id_list, String[] report); int[] solution(String[] id_list, String[] report, int k); }
var mine = begin("reports", Methods.class)
var reference = reference(Methods.class)
import reports.*
import static reports.KataMethods.*
