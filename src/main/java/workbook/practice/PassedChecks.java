package workbook.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import workbook.check.Finding;
import workbook.code.Verdict;
import workbook.kata.Kata;
import workbook.practice.folder.FolderSnapshot;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;
import workbook.text.BadInput;
import workbook.text.TextFile;

/** Remembers which files have passed the check, because it takes seconds. A pass lasts until the learner's code or the kata changes. */
record PassedChecks(PracticeFolder folder, State state) {
    private static final String KEY = "checked.";

    boolean has(Kata kata) {
        try {
            return state.get(KEY + kata.id()).equals(Optional.of(fingerprint(kata)));
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** Runs a check, and remembers a pass unless a file has changed meanwhile. */
    Finding around(Kata kata, Supplier<Finding> check) {
        String before = fingerprint(kata);
        Finding finding = check.get();

        if (finding.verdict() == Verdict.PASSED && kata.isUpToDate() && before.equals(fingerprint(kata))) {
            state.put(KEY + kata.id(), before);
        }
        return finding;
    }

    private String fingerprint(Kata kata) {
        StringBuilder code = new StringBuilder(TextFile.read(folder.solution(kata), 1));
        FolderSnapshot.of(folder.of(kata)).files().forEach((name, bytes) -> {
            if (name.endsWith(".java") && !folder.solution(kata).endsWith(name)) {
                code.append(name).append(UUID.nameUUIDFromBytes(bytes));
            }
        });
        return UUID.nameUUIDFromBytes(
                        code.append(kata.files().fingerprint()).toString().getBytes(UTF_8))
                .toString();
    }
}
