package workbook.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import workbook.check.Checked;
import workbook.check.Checker;
import workbook.check.Finding;
import workbook.cli.Screen.Style;
import workbook.contract.BadInput;
import workbook.contract.Prose;
import workbook.input.Folder;
import workbook.solution.Fault;
import workbook.solution.Verdict;

/** Checks many files, with a row for each that is a solution. */
record CheckTable(KataCommand root, Checker checker, Progress progress, boolean json, boolean save) {

    /** Returns the exit status. */
    int of(List<Path> paths) {
        Set<Path> files = new LinkedHashSet<>();
        paths.forEach(
                path -> files.addAll(Files.isDirectory(path) ? Folder.files(path, root.err::say) : List.of(path)));
        List<Path> sources = files.stream()
                .filter(file -> paths.contains(file) || isJava(file))
                .toList();
        Map<Verdict, Integer> counts = new TreeMap<>();
        for (int i = 0; i < sources.size(); i++) {
            String place = "File " + (i + 1) + " of " + sources.size() + ": ";
            check(sources.get(i), paths.contains(sources.get(i)), doing -> progress.say(place + doing))
                    .ifPresent(checked -> {
                        progress.close();
                        showRow(checked, counts.isEmpty());
                        counts.merge(checked.finding().verdict(), 1, Integer::sum);
                    });
        }
        progress.close();
        summarise(counts, files.size(), files.size() - sources.size());
        counts.remove(Verdict.PASSED);
        if (counts.isEmpty()) {
            return Main.FINE;
        }
        return counts.keySet().equals(Set.of(Verdict.BAD_INPUT)) ? Main.BAD_CALL : Main.FALLS_SHORT;
    }

    private Optional<Checked> check(Path file, boolean named, Consumer<String> doing) {
        doing.accept("reading");
        try {
            return named ? Optional.of(checker.named(file, doing)) : checker.found(file, doing);
        } catch (BadInput unreadable) {
            return Optional.of(checker.unusable(file, Optional.empty(), Fault.of(unreadable)));
        }
    }

    private void showRow(Checked checked, boolean first) {
        if (json) {
            root.out.line(CheckRows.json(checked).toString());
        } else {
            if (first) {
                root.out.line(Style.BOLD, CheckRows.header());
            }
            root.out.line(
                    checked.finding().verdict() == Verdict.PASSED ? Style.GREEN : Style.RED, CheckRows.row(checked));
        }
        if (save
                && checked.finding() instanceof Finding.Failed failed
                && failed.example().feature().isPresent()) {
            root.err.line("Saved as " + root.practice().folder().add(failed.example()));
        }
    }

    private void summarise(Map<Verdict, Integer> counts, int files, int notJava) {
        Screen screen = json ? root.err : root.out;
        int checked = counts.values().stream().mapToInt(Integer::intValue).sum();
        String passedOver = Prose.count(files - checked, "unrelated file") + " passed over"
                + (notJava == 0 ? "." : " (" + notJava + " not Java).");
        if (!checker.lookalikes().isEmpty()) {
            screen.blank();
            screen.say(
                    "These come near a kata's signature, but seem to solve other puzzles. To check one anyway, name it.");
            checker.lookalikes().forEach(file -> screen.line(Style.FAINT, "  " + file));
        }
        if (checked == 0) {
            throw new BadInput("Found no solution to one of our katas; " + passedOver + " Check the folder's name.");
        }
        String verdicts = counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().word())
                .collect(Collectors.joining(", "));
        screen.blank();
        screen.say(Prose.count(checked, "file") + ": " + verdicts + ". " + passedOver + " A pass is no proof.");
        screen.line("For one file's details: " + root.suggest("check FILE --seed " + checker.seed()));
    }

    private static boolean isJava(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
    }
}
