// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.advert.AdvertShell.*
var mine = begin("advert", workbook.katas.advert.Methods.class)
var reference = reference(workbook.katas.advert.Methods.class)
import advert.*
import static advert.KataMethods.*
