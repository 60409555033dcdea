// JShell runs this when it starts, and again after /reset.
import java.util.*
import static workbook.cli.Shell.*
import static workbook.katas.sequence.SequenceShell.*
var mine = begin("sequence", workbook.katas.sequence.Methods.class)
var reference = reference(workbook.katas.sequence.Methods.class)
import sequence.*
import static sequence.KataMethods.*
