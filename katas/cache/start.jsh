// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
var mine = begin("cache", workbook.katas.cache.Methods.class)
var reference = reference(workbook.katas.cache.Methods.class)
import cache.*
import static cache.KataMethods.*
