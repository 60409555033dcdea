// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
var mine = begin("reports", workbook.katas.reports.Methods.class)
var reference = reference(workbook.katas.reports.Methods.class)
import reports.*
import static reports.KataMethods.*
