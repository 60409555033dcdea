// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.buildings.BuildingsShell.*
var mine = begin(new workbook.katas.buildings.Buildings())
