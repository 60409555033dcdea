package workbook.catalog;

import workbook.picture.Drawing;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import workbook.text.BadInput;
import workbook.kata.Cases;
import workbook.kata.Mistake;
import workbook.kata.Hints;
import workbook.kata.KataFiles;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.LateSteps.Definition;
import workbook.code.source.Declaration;
import workbook.code.Fault;
import workbook.code.sandbox.GuardedSolver;
import workbook.code.sandbox.KataCode;
import workbook.code.source.Source;
import workbook.code.Verdict;

/**
 * A kata that is one folder, whether a user's or shipped. Each file is read when it is first needed, so any method may
 * throw {@link BadInput} with the file and the line of an error. Only the names and the title never do.
 */
public final class FolderKata extends PlainKata {
    private static final String INPUTS = "Inputs.java";
    /** A guessed input may send a right reference into an endless loop, and is then dropped. */
    private static final Duration PATIENCE_WITH_GUESSES = Duration.ofSeconds(1);

    private static final int MOST_TIME_OUTS = 10;

    private final String id;
    private final Optional<Path> folder;
    private final KataCode code;
    private final KataFiles files = new KataFiles(this);
    private final Map<String, Object> parts = new HashMap<>();
    private Optional<String> startedAt = Optional.empty();
    private int timeOuts;
    private @Nullable String version;

    /** {@code folder} is empty for a kata that ships with the workbook. */
    public FolderKata(String id, Optional<Path> folder, KataCode code) {
        this.id = id;
        this.folder = folder;
        this.code = code;
    }

    @Override
    public synchronized Optional<String> version() {
        if (version == null && folder.isPresent()) {
            version = files.fingerprint();
        }
        return Optional.ofNullable(version);
    }

    /** This kata if its files are as they were, and otherwise a new one that has read none of them. */
    public synchronized FolderKata upToDate() {
        if (version == null || version.equals(files.fingerprint())) {
            return this;
        }
        FolderKata changed = new FolderKata(id, folder, code);
        changed.startedAt = startedAt;
        return changed;
    }

    /** Notes that the practice folder knows this kata, and where it says so. */
    public void rememberedAt(String place) {
        startedAt = Optional.of(place);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Optional<Path> folder() {
        return folder;
    }

    @Override
    public String calledAs() {
        return folder.filter(any -> startedAt.isEmpty())
                .map(path -> path.getNameCount() > 1 || path.toString().equals(id)
                        ? path.toString()
                        : Path.of(".").resolve(path).toString())
                .orElse(id);
    }

    @Override
    public String packageName() {
        String name = id.replace('-', '_');
        return SourceVersion.isName(name) && !name.equals("java") ? name : "kata_" + name;
    }

    @Override
    public String title() {
        try {
            return files.readmeText()
                    .lines()
                    .filter(line -> line.matches("#+ +\\S.*"))
                    .findFirst()
                    .map(line -> line.replaceFirst("#+", "").strip())
                    .orElse(id);
        } catch (BadInput unreadable) {
            return id;
        }
    }

    @Override
    Class<?> methodsInterface() {
        return part("methods", () -> MethodsInterface.of(Starter.methods(code.parse(source("Solution.java")))));
    }

    @Override
    public GuardedSolver reference() {
        return part("reference", () -> {
            code.start();
            Source source = source(KataFiles.REFERENCE);
            GuardedSolver reference = code.solver(
                    List.of(source),
                    SolvingMethod.fitting(code.parse(source), Optional.empty(), solution()),
                    solution(),
                    GuardedSolver.Role.TRUSTED);
            for (Method method : methods().getMethods()) {
                if (!reference.has(method)) {
                    throw new BadInput(
                            source.file() + " lacks a method that the starter has. Add it: " + Declaration.of(method));
                }
            }
            return reference;
        });
    }

    public Generator generator() {
        return part("generator", () -> new Generator(code, source(INPUTS), solution()));
    }

    @Override
    public Cases cases() {
        return part("cases", () -> new DiceCases(this, generator(), this::isUsable));
    }

    /** Most folders have no check of their limits, and then nothing is compiled for this. */
    @Override
    public void checkLimits(Object[] arguments) {
        if (part("checks", () -> source(INPUTS).text().matches("(?s).*\\bcheck\\s*\\(.*"))) {
            generator().checkLimits(arguments);
        }
    }

    @Override
    public List<Definition> definitions() {
        return part(
                "steps",
                () -> Stream.concat(
                                files.has(AuthorSteps.FILE)
                                        ? new AuthorSteps(this, code, source(AuthorSteps.FILE)).definitions().stream()
                                        : Stream.empty(),
                                super.definitions().stream())
                        .toList());
    }

    @Override
    public List<Mistake> mistakes() {
        return forms().first();
    }

    @Override
    public List<Mistake> otherMistakes() {
        return forms().later();
    }

    private MistakeForms forms() {
        return part(
                "mistakes",
                () -> MistakeForms.of(wrongFiles().stream().map(this::mistake).toList()));
    }

    @Override
    public Map<Mistake, Object[]> editedReferences() {
        return wrongFiles().isEmpty() ? part("edited", () -> new EditedReferences(this, code).make()) : Map.of();
    }

    public List<String> wrongFiles() {
        return files.list("wrong", ".java");
    }

    public Mistake mistake(String wrongFile) {
        Set<String> rules = part(
                "rules",
                () -> FeatureFile.scenarios(FeatureFile.of(this)).stream()
                        .map(scenario -> scenario.rule().tag())
                        .filter(tag -> !tag.isEmpty())
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
        return new WrongFile(new Source(files.path(wrongFile), files.read(wrongFile)))
                .read(rules, code, source(KataFiles.REFERENCE), solution());
    }

    @Override
    public String methodFor(String rule) {
        return Hints.of(this).method(rule).orElse("solution");
    }

    @Override
    public String shellHelp() {
        return """
                reference.solution(...)       the kata's own solver, beside mine.solution(...)
                argument(example("title"), "%s")   one input of a scenario
                The methods are:
                %s""".formatted(
                        Drawing.name(solution(), 0),
                        PlainSteps.methods(this).stream()
                                .map(method -> "  " + Declaration.of(method))
                                .collect(Collectors.joining("\n")));
    }

    /** Where the limits are the author's, a failure of the reference is an error in the kata, which the check reports. */
    private boolean isUsable(Object[] input) {
        if (!generator().isGuessed() || timeOuts > MOST_TIME_OUTS) {
            return true;
        }
        Optional<Fault> fault = reference().answer(input, PATIENCE_WITH_GUESSES).fault();
        timeOuts += fault.filter(found -> found.verdict() == Verdict.TIMEOUT).isPresent() ? 1 : 0;
        return fault.isEmpty();
    }

    private Source source(String file) {
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new BadInput(startedAt.map(place -> place + ": ").orElse("") + "The folder of the kata " + id
                    + " is no longer at " + folder.get()
                    + ". If it has moved, keep its name, and start it once more with kata start FOLDER. Your work on it is kept."
                    + startedAt
                            .map(any -> " If the kata is gone, take \"" + id + "\" out of your practice folder.")
                            .orElse(""));
        }
        if (!files.has(file)) {
            throw new BadInput("There is no " + files.name(file)
                    + ", and a kata folder needs it. To draft the files, run kata new.");
        }
        return new Source(files.path(files.name(file)), files.read(files.name(file)));
    }

    /** An error is not kept, so that a watch goes on once the file is fixed. */
    @SuppressWarnings("unchecked") // each name has one type
    private synchronized <T> T part(String name, Supplier<T> read) {
        T part = (T) parts.get(name);
        if (part == null) {
            version(); // it must be from before the first file is read
            part = read.get();
            parts.put(name, part);
        }
        return part;
    }
}
