// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.pillars.PillarsShell.*
var mine = begin("pillars", workbook.katas.pillars.Methods.class)
var reference = reference(workbook.katas.pillars.Methods.class)
import pillars.*
import static pillars.KataMethods.*
