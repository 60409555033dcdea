package workbook.check;

import workbook.code.SourceLine;
import workbook.kata.Input;

/** A line of the learner's file in which an int overflows on this input, and not on the known ones. */
public record Overflow(SourceLine line, Input input) {}
