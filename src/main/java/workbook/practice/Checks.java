package workbook.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import workbook.check.Check;
import workbook.check.Finding;
import workbook.code.Fault;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.FolderSnapshot;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;
import workbook.text.BadInput;
import workbook.text.TextFile;

/** Runs the check on a learner's files. It takes seconds, so a pass is remembered until their code or the kata changes. */
public final class Checks {
    /** It is always the same, so that a verdict changes only when the code does. */
    public static final long SEED = 1;

    private static final String KEY = "checked.";

    private final PracticeFolder folder;
    private final State state;
    private final Map<Kata, Check> checks = new HashMap<>();

    Checks(PracticeFolder folder, State state) {
        this.folder = folder;
        this.state = state;
    }

    Check of(Kata kata) {
        return checks.computeIfAbsent(kata, Check::new);
    }

    public boolean hasPassed(Kata kata) {
        try {
            return state.get(KEY + kata.id()).equals(Optional.of(fingerprint(kata)));
        } catch (BadInput unreadable) {
            return false;
        }
    }

    /** Remembers a pass, unless a file has changed meanwhile. It throws {@link CancellationException} once the workshop is abandoned. */
    Finding run(Kata kata, Workshop workshop, Consumer<String> progress) {
        try {
            Check check = of(kata);
            String before = fingerprint(kata);
            Finding finding = check.on(workshop.submit(folder.solution(kata), kata.solution()), SEED, progress);
            if (finding.verdict().isFine() && kata.isUpToDate() && before.equals(fingerprint(kata))) {
                state.put(KEY + kata.id(), before);
            }
            return finding;
        } catch (Fault fault) {
            return new Finding.Unusable(fault);
        } catch (BadInput errorInTheKata) {
            checks.remove(kata); // its author may be fixing it
            throw errorInTheKata;
        }
    }

    private String fingerprint(Kata kata) {
        StringBuilder code = new StringBuilder(TextFile.read(folder.solution(kata)));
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
