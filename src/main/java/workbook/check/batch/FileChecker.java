package workbook.check.batch;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import workbook.check.Check;
import workbook.check.CheckedFile;
import workbook.check.Finding;
import workbook.code.Evidence;
import workbook.code.Fault;
import workbook.code.Reason;
import workbook.code.sandbox.Submission;
import workbook.code.sandbox.Workshop;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.NoJavaCode;
import workbook.kata.Kata;

/** Takes files as people have them: tells which kata each is for and which method solves it, and checks that. */
public final class FileChecker {
    private final Workshop workshop;
    private final List<Kata> katas;
    private final Optional<String> method;
    private final long seed;
    private final Map<Kata, Check> checks = new HashMap<>();
    private final List<Path> lookalikes = new ArrayList<>();

    /** {@code method} is the user's choice, as NAME or CLASS.NAME. */
    public FileChecker(Workshop workshop, List<Kata> katas, Optional<String> method, long seed) {
        this.workshop = workshop;
        this.katas = katas;
        this.method = method;
        this.seed = seed;
    }

    /** For a file that the user has named. Throws {@link BadInput} if it cannot be read. */
    public CheckedFile named(Path file, Consumer<String> progress) {
        return check(file, true, progress).orElseThrow();
    }

    /** For a file that was found in a folder; empty if it has nothing to do with our katas. */
    public Optional<CheckedFile> found(Path file, Consumer<String> progress) {
        return check(file, false, progress);
    }

    public long seed() {
        return seed;
    }

    /** The files that were passed over although they have the signature of a kata's {@code solution}. */
    public List<Path> lookalikes() {
        return lookalikes;
    }

    private Optional<CheckedFile> check(Path file, boolean named, Consumer<String> progress) {
        JavaFile outline;
        try {
            outline = workshop.readAlone(file);
        } catch (Fault unparsable) {
            return named || isNamedByItsPath(file)
                    ? Optional.of(unusable(file, Optional.empty(), unparsable))
                    : Optional.empty();
        }
        List<Candidate> entries = Candidate.narrowed(
                Candidate.in(outline.methods(), katas).stream()
                        .filter(this::isChosen)
                        .filter(entry -> katas.size() == 1
                                || method.isPresent()
                                || entry.isNamedSolution()
                                || !entry.hasCommonTypes()
                                || new KataName(entry.kata()).isHandIn(file))
                        .toList(),
                file);
        if (entries.isEmpty()) {
            return withoutEntry(file, named, outline);
        }
        Candidate likeliest = entries.get(0);
        if (named
                && katas.size() > 1
                && likeliest.hasCommonTypes()
                && !likeliest.isNamedByItsPath(file)
                && compiles(file, likeliest)
                && !isAttempt(file, likeliest)) {
            return Optional.of(unusable(
                    file,
                    Optional.empty(),
                    Fault.of(
                            Reason.SOLVES_ANOTHER_PUZZLE,
                            new Evidence.Lines(List.of(Candidate.anyPuzzle())),
                            file,
                            likeliest.kata().id())));
        }
        boolean pathDecides = likeliest.isNamedByItsPath(file)
                && (likeliest.isNamedSolution() || new KataName(likeliest.kata()).isHandIn(file));
        if (!named && !likeliest.looksLikeTheKata() && !pathDecides) {
            if (!likeliest.isNamedSolution()) {
                return Optional.empty(); // some other program's helper, which must not be run
            }
            if (!isAttempt(file, likeliest)) {
                lookalikes.add(file);
                return Optional.empty();
            }
        }
        return Optional.of(check(file, entries, progress));
    }

    private CheckedFile check(Path file, List<Candidate> entries, Consumer<String> progress) {
        Candidate entry = entries.get(0);
        List<Candidate> equals = entries.stream()
                .filter(other -> other.likelihood() == entry.likelihood())
                .toList();
        if (equals.size() > 1) {
            return unusable(file, Optional.empty(), Candidate.choice(file, equals));
        }
        Check check = checkOf(entry);
        try {
            Finding finding = check.on(submit(file, entry), seed, progress);
            return new CheckedFile(file, Optional.of(entry.kata()), finding, notes(entries, finding), seed);
        } catch (Fault fault) {
            return unusable(file, Optional.of(entry.kata()), fault);
        }
    }

    /** Some other puzzles even have the judge's names for the parameters. */
    private boolean differsOnlyInItsResult(Declaration theirs) {
        return theirs.name().equals("solution")
                && katas.stream()
                        .anyMatch(kata ->
                                Declaration.of(kata.solution()).parameterTypes().equals(theirs.parameterTypes()));
    }

    /** A file with no method that fits gets a row only if it seems to be meant as a solution. */
    private Optional<CheckedFile> withoutEntry(Path file, boolean named, JavaFile outline) {
        boolean meant = named
                || (method.isEmpty()
                        && katas.stream()
                                .anyMatch(kata -> new KataName(kata)
                                        .isAttemptIn(file, outline.source().text())));
        // A syntax error, or a wrong type, may have hidden the method.
        boolean hidden = method.isEmpty()
                && katas.stream()
                        .anyMatch(kata -> kata.solution().getParameterCount() > 1
                                && mentions(outline.source().text(), kata));
        if (!meant && hidden && outline.methods().stream().anyMatch(this::differsOnlyInItsResult)) {
            lookalikes.add(file);
            return Optional.empty();
        }
        return meant || isBlankHandIn(file, outline) || hidden
                ? Optional.of(unusable(file, Optional.empty(), whyNoEntry(file, outline)))
                : Optional.empty();
    }

    private boolean isNamedByItsPath(Path file) {
        return katas.stream().anyMatch(kata -> new KataName(kata).isIn(file));
    }

    private static boolean isBlankHandIn(Path file, JavaFile outline) {
        return file.endsWith("Solution.java") && outline.source().text().isBlank();
    }

    private static boolean mentions(String text, Kata kata) {
        String parameters = Declaration.of(kata.solution()).parameterNames().stream()
                .map(name -> "[^,()]*\\s" + name + "[\\s\\[\\]]*")
                .collect(Collectors.joining(","));
        return Pattern.compile("solution\\s*\\(" + parameters + "[){]")
                .matcher(text)
                .find();
    }

    private boolean isChosen(Candidate entry) {
        return method.map(chosen -> chosen.equals(entry.method().name())
                        || chosen.equals(entry.method().path()))
                .orElse(true);
    }

    private boolean isAttempt(Path file, Candidate entry) {
        try {
            return checkOf(entry).isAttempt(submit(file, entry));
        } catch (Fault cannotTell) {
            return false;
        }
    }

    private boolean compiles(Path file, Candidate entry) {
        try {
            submit(file, entry);
            return true;
        } catch (Fault shownLater) {
            return false;
        }
    }

    private Check checkOf(Candidate entry) {
        return checks.computeIfAbsent(entry.kata(), Check::new);
    }

    private Submission submit(Path file, Candidate entry) {
        return workshop.submit(file, entry.kata().solution(), entry.method());
    }

    private List<String> notes(List<Candidate> entries, Finding finding) {
        Candidate entry = entries.get(0);
        List<String> notes = new ArrayList<>();
        if (entries.size() > 1) {
            notes.add(message(
                    "check.oneOfSeveralMethods",
                    entry.method().path(),
                    entries.get(1).method().path()));
        } else if (!entry.isNamedSolution()) {
            notes.add(message("check.methodHasOtherName", entry.method().path()));
        }
        if (finding instanceof Finding.Failed
                && entry.isNamedSolution()
                && !entry.looksLikeTheKata()
                && !entry.hasCommonTypes()) {
            notes.add(message("check.kataTakenByTypes", entry, entry.kata().title()) + " " + Candidate.anyPuzzle());
        }
        return notes;
    }

    private Fault whyNoEntry(Path file, JavaFile outline) {
        Optional<Fault> noCode = NoJavaCode.in(outline);
        if (noCode.isPresent()) {
            return noCode.get();
        }
        if (!outline.source().text().isBlank()
                && !outline.source().text().matches("(?s).*\\b(class|record|enum|interface)\\b.*")) {
            return Fault.of(Reason.NO_CLASS, Evidence.NONE, file);
        }
        if (!outline.whole()) {
            try {
                workshop.submit(file, katas.get(0).solution());
            } catch (Fault syntaxError) {
                return syntaxError;
            }
        }
        List<Candidate> others = Candidate.in(outline.methods(), katas).stream()
                .filter(entry -> entry.isNamedSolution() || !entry.hasCommonTypes())
                .toList();
        return others.isEmpty() ? Candidate.noneIn(file, outline.methods(), katas) : Candidate.choice(file, others);
    }

    public CheckedFile unusable(Path file, Optional<Kata> kata, Fault fault) {
        return new CheckedFile(file, kata, new Finding.Unusable(fault), List.of(), seed);
    }
}
