// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
interface Methods { String[] afterLookUp(String[] cache, int cacheSize, String city); int placeOf(String[] cache, String city); int solution(int cacheSize, String[] cities); }
var mine = begin("cache", Methods.class)
var reference = reference(Methods.class)
import cache.*
import static cache.KataMethods.*
