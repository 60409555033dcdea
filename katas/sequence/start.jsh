// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.sequence.SequenceShell.*
var mine = begin(new workbook.katas.sequence.Sequence())
