package workbook.catalog;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.KataCode;
import workbook.code.sandbox.Parts;
import workbook.code.sandbox.Solver;
import workbook.code.source.Declaration;
import workbook.code.source.MethodsInterface;
import workbook.code.source.Source;
import workbook.kata.Generator;
import workbook.kata.JavaGenerator;
import workbook.kata.Kata;
import workbook.kata.KataCases;
import workbook.kata.KataFiles;
import workbook.kata.LimitsGenerator;
import workbook.kata.parts.KnownMistakes;
import workbook.kata.parts.Mistake;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.PlainSteps;
import workbook.text.BadInput;
import workbook.text.Language;
import workbook.text.Translations;

/** A kata, read from its folder. Each file is read when it is first needed. */
public final class FolderKata implements Kata {
    private static final String INPUTS = "Inputs.java";
    private static final Pattern THROW = Pattern.compile("\\bthrow\\s+\\w[^;]*;|orElseThrow\\(");

    private final KataFiles files;
    private final KataCode code;
    private final boolean isWarmUp;
    private final Map<String, Object> read = new HashMap<>();
    /** The place where the practice folder says that this kata has been started. */
    Optional<String> startedAt = Optional.empty();

    private @Nullable String version;
    private @Nullable Translations translations;

    FolderKata(KataFiles files, KataCode code, boolean isWarmUp) {
        this.files = files;
        this.code = code;
        this.isWarmUp = isWarmUp;
    }

    /** This kata if its files are as they were, and otherwise a new one that has read none of them. */
    FolderKata upToDate() {
        FolderKata now = isUpToDate() ? this : new FolderKata(files, code, isWarmUp);
        now.startedAt = startedAt;
        return now;
    }

    @Override
    public synchronized boolean isUpToDate() {
        return version == null || version.equals(files.version());
    }

    @Override
    public KataFiles files() {
        return files;
    }

    @Override
    public String title() {
        return files.title();
    }

    @Override
    public synchronized Translations translations() {
        if (Language.current() == Language.ENGLISH) {
            return Translations.NONE;
        }
        if (translations == null) {
            noteVersion();
            translations = files.translations();
            Translations.use(id(), translations);
        }
        return translations;
    }

    @Override
    public boolean isWarmUp() {
        return isWarmUp;
    }

    @Override
    public boolean hasReference() {
        return !files.isOnlyText();
    }

    @Override
    public boolean mayThrow() {
        return once(
                "throws",
                () -> THROW.matcher(source(KataFiles.REFERENCE).text()).find()
                        || (files.folder().isPresent()
                                && files.features().stream()
                                        .anyMatch(name -> PlainSteps.expectsException(files.read(name)))));
    }

    /** A folder goes by its path until it has been started. */
    @Override
    public String calledAs() {
        return files.folder()
                .filter(any -> startedAt.isEmpty())
                .map(path -> path.getNameCount() > 1 || path.toString().equals(id())
                        ? path.toString()
                        : Path.of(".").resolve(path).toString())
                .orElse(id());
    }

    @Override
    public Parts parts() {
        return once("parts", () -> {
            List<String> built = files.builtClasses();
            return !built.isEmpty() || files.parts().isEmpty()
                    ? Parts.built(built)
                    : code.parts(Stream.concat(
                                    files.parts().stream().map(files::source), Stream.of(source(KataFiles.REFERENCE)))
                            .toList());
        });
    }

    @Override
    public Parts stepsFile() {
        return once(
                "steps",
                () -> files.has(StepsFile.NAME) ? StepsFile.compile(source(StepsFile.NAME), this, code) : Parts.NONE);
    }

    /** The parts may have the interface already, to call a solver through it. */
    @Override
    public Class<?> methods() {
        return once(
                "methods",
                () -> parts().named("Methods")
                        .filter(Class::isInterface)
                        .orElseGet(() -> MethodsInterface.of(hasReference() ? declaredMethods() : List.of())));
    }

    /** A reference that the build has compiled has the starter's methods too. Reading them there saves starting the compiler. */
    private List<Declaration> declaredMethods() {
        Source starter = source("Solution.java");
        return files.builtClasses().isEmpty()
                ? Starter.methods(code.parse(starter))
                : Stream.of(parts().named("Reference").orElseThrow().getDeclaredMethods())
                        .filter(method -> starter.text().contains(" " + method.getName() + "("))
                        .map(Declaration::of)
                        .toList();
    }

    @Override
    public Method solution() {
        return once(
                "solution",
                () -> requireReference()
                        .method("solution")
                        .orElseThrow(() -> new BadInput(message("catalog.interfaceLacksSolution", files.name("src")))));
    }

    @Override
    public Solver reference() {
        return once("reference", () -> parts().builtSolver("Reference").orElseGet(this::compileReference));
    }

    @Override
    public KataCases cases() {
        return once("cases", () -> new KataCases(requireReference(), () -> Optional.of(generator())));
    }

    private Generator generator() {
        if (files.has(INPUTS)) {
            return new JavaGenerator(code, source(INPUTS), solution());
        }
        Source lines = source(LimitsFile.NAME);
        return new LimitsGenerator(
                LimitsFile.read(lines.file(), lines.text(), solution()),
                source(KataFiles.REFERENCE).text());
    }

    @Override
    public List<Mistake> mistakes() {
        return known().graded();
    }

    @Override
    public List<Mistake> otherMistakes() {
        return known().others();
    }

    @Override
    public Map<String, Supplier<Mistake>> mistakesToVerify() {
        Map<String, Supplier<Mistake>> all = new LinkedHashMap<>();
        ofParts(KnownMistakes::graded).stream()
                .filter(mistake -> mistake.shows() == Mistake.Shows.ON_A_SMALL_INPUT)
                .forEach(mistake -> all.put(mistake.name(), () -> mistake));
        files.list("wrong", ".java").forEach(file -> all.put(file, () -> wrongFile(file)));
        return all;
    }

    @Override
    public Map<Mistake, Object[]> editedReferences() {
        return hasReference() && mistakes().isEmpty()
                ? once("edited " + Language.current(), () -> new EditedReferences(this, code).make())
                : Map.of();
    }

    private Solver compileReference() {
        code.start();
        Source source = source(KataFiles.REFERENCE);
        Solver reference = code.solver(
                List.of(source),
                SolvingMethod.fitting(code.parse(source), Optional.empty(), solution()),
                solution(),
                KataCode.Role.TRUSTED);
        for (Method method : allMethods()) {
            if (!reference.program().orElseThrow().has(method)) {
                throw new BadInput(message("catalog.referenceLacksMethod", source.file(), Declaration.of(method)));
            }
        }
        return reference;
    }

    private MistakeForms known() {
        return once(
                "mistakes",
                () -> MistakeForms.of(
                        ofParts(KnownMistakes::graded),
                        ofParts(KnownMistakes::others),
                        files.list("wrong", ".java").stream()
                                .map(this::wrongFile)
                                .toList()));
    }

    private List<Mistake> ofParts(Function<KnownMistakes, List<Mistake>> which) {
        return parts().call(() -> parts().find(KnownMistakes.class).map(which).orElse(List.of()));
    }

    private Mistake wrongFile(String name) {
        Set<String> rules = once(
                "rules",
                () -> FeatureFile.scenarios(FeatureFile.of(this)).stream()
                        .map(scenario -> scenario.rule().tag())
                        .filter(tag -> !tag.isEmpty())
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
        return new WrongFile(files.source(name)).read(rules, code, source(KataFiles.REFERENCE), solution());
    }

    private Source source(String file) {
        files.folder().filter(folder -> !Files.isDirectory(folder)).ifPresent(gone -> {
            throw new BadInput(startedAt.map(place -> place + ": ").orElse("")
                    + message("catalog.folderHasMoved", id(), gone)
                    + startedAt
                            .map(any -> " " + message("catalog.howToForgetKata", id()))
                            .orElse(""));
        });
        requireReference();
        if (!files.has(KataFiles.REFERENCE)) {
            throw Catalog.lacksReference(files.path(files.name("")));
        }
        if (!files.has(file)) {
            throw new BadInput(message("catalog.missingFile", files.name(file)));
        }
        return files.source(files.name(file));
    }

    /** An error is not kept, so that a watch goes on once the file is fixed. */
    @SuppressWarnings("unchecked") // each name has one type
    private synchronized <T> T once(String name, Supplier<T> reader) {
        translations(); // the kata's classes may be about to say something
        T part = (T) read.get(name);
        if (part == null) {
            noteVersion();
            part = reader.get();
            read.put(name, part);
        }
        return part;
    }

    /** The version must be from before the first file is read. */
    private void noteVersion() {
        if (version == null) {
            version = files.version();
        }
    }
}
