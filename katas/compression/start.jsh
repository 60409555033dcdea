// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
interface Methods { String compress(String[] pieces); String[] cut(String s, int pieceLength); int solution(String s); }
var mine = begin("compression", Methods.class)
var reference = reference(Methods.class)
import compression.*
import static compression.KataMethods.*
