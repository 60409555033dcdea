// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
var mine = begin("compression", workbook.katas.compression.Methods.class)
var reference = reference(workbook.katas.compression.Methods.class)
import compression.*
import static compression.KataMethods.*
