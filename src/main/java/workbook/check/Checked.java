package workbook.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import workbook.kata.Kata;

/** One file's result. {@code notes} say what was chosen where the file left a choice. */
public record Checked(Path file, Optional<Kata<?>> kata, Finding finding, List<String> notes, long seed) {}
