// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.buildings.BuildingsShell.*
var mine = begin("buildings", workbook.katas.buildings.Methods.class)
var reference = reference(workbook.katas.buildings.Methods.class)
import buildings.*
import static buildings.KataMethods.*
