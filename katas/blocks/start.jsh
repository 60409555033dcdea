// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.blocks.BlocksShell.*
var mine = begin("blocks", workbook.katas.blocks.Methods.class)
var reference = reference(workbook.katas.blocks.Methods.class)
import blocks.*
import static blocks.KataMethods.*
