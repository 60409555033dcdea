package workbook.scenarios;

import static workbook.text.Messages.message;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.Language;
import workbook.text.TextFile;
import workbook.text.TypedPath;

/** A parsed feature, and those of its scenarios that are to run. */
public final class FeatureFile {
    private static final Pattern WITH_LINE = Pattern.compile("(.+):(\\d{1,9})");

    /** A kata's features are parsed once for each language and each version of its files. */
    private static final Map<List<Object>, List<FeatureFile>> PARSED = new ConcurrentHashMap<>();

    private final String name;
    private final boolean ours;
    private final Feature feature;
    private final Outline outline;
    private final List<Pickle> pickles;
    private final List<Scenario> scenarios;

    private FeatureFile(
            String name,
            boolean ours,
            Feature feature,
            Outline outline,
            List<Pickle> pickles,
            List<Scenario> scenarios) {
        this.name = name;
        this.ours = ours;
        this.feature = feature;
        this.outline = outline;
        this.pickles = pickles;
        this.scenarios = scenarios;
    }

    /** The kata's own features, in teaching order. */
    public static List<FeatureFile> of(Kata kata) {
        List<Object> version = List.of(kata.files(), kata.files().version(), Language.current());
        // Not computeIfAbsent: reading may wait for the kata, while another thread has the kata and waits for this map.
        List<FeatureFile> parsed = PARSED.get(version);
        if (parsed == null) {
            parsed = readAll(kata);
            PARSED.put(version, parsed);
        }
        return parsed;
    }

    private static List<FeatureFile> readAll(Kata kata) {
        KataFiles files = kata.files();
        files.folder().map(FeatureFolder::overlookedIn).orElse(List.of()).forEach(overlooked -> {
            throw overlooked;
        });
        // The build has checked the features in the jar, and checking them again would slow every start.
        Consumer<Outline> check =
                outline -> files.folder().ifPresent(any -> outline.requireAllToRun(new Phrases(kata)::has));
        return files.features().stream()
                .flatMap(name -> parse(name, files.read(name), translator(kata), check).stream())
                .map(file -> new FeatureFile(
                        file.name, kata.hasReference(), file.feature, file.outline, file.pickles, file.scenarios))
                .toList();
    }

    public static List<FeatureFile> named(List<String> names, Kata kata) {
        return names.stream().flatMap(name -> named(name, kata).stream()).toList();
    }

    /** A file, a folder of them, or FILE:LINE for one scenario, as a failure's screen prints it. */
    private static List<FeatureFile> named(String name, Kata kata) {
        Matcher withLine = WITH_LINE.matcher(name);
        if (withLine.matches()) {
            return List.of(read(TypedPath.find(withLine.group(1)), kata).only(Integer.parseInt(withLine.group(2))));
        }
        if (name.endsWith(".java")) {
            throw new BadInput(message("scenarios.javaNotFeature", name));
        }
        Path path = TypedPath.find(name);
        List<FeatureFile> files = Files.isDirectory(path) ? in(path, kata) : List.of(read(path, kata));
        if (files.isEmpty()) {
            throw new BadInput(message("scenarios.folderWithoutFeatures", name));
        }
        return files;
    }

    /** Parses a text that has a scenario and needs no checks: the workbook has written it, or has checked it before. */
    public static FeatureFile of(String name, String text) {
        return parse(name, text, Optional.empty(), outline -> {}).orElseThrow();
    }

    /** As {@link #of(String, String)}, told in the learner's language. */
    public static FeatureFile translated(String name, String text, Kata kata) {
        return parse(name, text, translator(kata), outline -> {}).orElseThrow();
    }

    /** In English, a feature is shown as it is written. */
    private static Optional<StepTranslator> translator(Kata kata) {
        return Optional.of(new StepTranslator(kata)).filter(any -> Language.current() != Language.ENGLISH);
    }

    /** Knowing the kata's phrases, this also finds the steps with a star that Gherkin has taken for prose. */
    public static List<FeatureFile> in(Path folder, Kata kata) {
        return in(folder, kata, error -> {
            throw error;
        });
    }

    /** Leaves out each file that has an error, and hands that error to {@code broken}. */
    public static List<FeatureFile> in(Path folder, Kata kata, Consumer<BadInput> broken) {
        return FeatureFolder.read(folder, new Phrases(kata)::has, broken);
    }

    static Optional<FeatureFile> fromDisk(Path file, Predicate<String> isPhrase) {
        return parse(
                file.toString(), TextFile.read(file), Optional.empty(), outline -> outline.requireAllToRun(isPhrase));
    }

    public static Scenario.Rule rule(List<FeatureFile> files, String tag) {
        return scenarios(files).stream()
                .map(Scenario::rule)
                .filter(rule -> rule.tag().equals(tag))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No rule has the tag " + tag));
    }

    public List<Scenario> scenarios() {
        return scenarios;
    }

    /** The feature's own title and prose. */
    public Scenario.Rule heading() {
        return outline.heading();
    }

    /** The file's path, as it was given. */
    public String name() {
        return name;
    }

    /** Whether it runs on the kata's own steps alone. In a kata without a reference, every step is the learner's. */
    public boolean isOurs() {
        return ours;
    }

    static boolean isOurs(String name) {
        return inTheJar(name).startsWith("features/") && Bundle.has(inTheJar(name));
    }

    /** The jar's names have "/" on every system. */
    static String inTheJar(String path) {
        return path.replace(File.separatorChar, '/');
    }

    /** The code of its language in Gherkin, such as "ko". */
    public String language() {
        return feature.getPickles().get(0).getLanguage();
    }

    /** The file's text. */
    public String text() {
        return feature.getSource();
    }

    /** The scenarios of all the files, in order. */
    public static List<Scenario> scenarios(List<FeatureFile> files) {
        return files.stream().flatMap(file -> file.scenarios.stream()).toList();
    }

    /** Whether the file is one of the kata's own features, by whatever path it was named. */
    public static boolean isOneOfOurs(Kata kata, String file) {
        Path path = Path.of(file).toAbsolutePath().normalize();
        return isOurs(file)
                || kata.files().features().stream().anyMatch(name -> name.equals(file) || path.endsWith(name));
    }

    Feature feature() {
        return feature;
    }

    List<Pickle> pickles() {
        return pickles;
    }

    /** Only the scenario that starts on this line. */
    public FeatureFile only(int line) {
        FeatureFile chosen = keepingAt(i -> pickles.get(i).getLocation().getLine() == line
                || pickles.get(i).getScenarioLocation().getLine() == line);
        if (chosen.pickles.isEmpty()) {
            throw new BadInput(message("scenarios.noScenarioStartsHere", name, line));
        }
        return chosen;
    }

    public static List<FeatureFile> underRule(List<FeatureFile> files, String tag) {
        return keeping(files, scenario -> scenario.rule().tag().equals(tag));
    }

    public static List<FeatureFile> keeping(List<FeatureFile> files, Predicate<Scenario> wanted) {
        return files.stream()
                .map(file -> file.keepingAt(i -> wanted.test(file.scenarios.get(i))))
                .toList();
    }

    private FeatureFile keepingAt(IntPredicate wanted) {
        List<Integer> chosen =
                IntStream.range(0, pickles.size()).filter(wanted).boxed().toList();
        return new FeatureFile(
                name,
                ours,
                feature,
                outline,
                chosen.stream().map(pickles::get).toList(),
                chosen.stream().map(scenarios::get).toList());
    }

    private static FeatureFile read(Path file, Kata kata) {
        String name = file.toString();
        boolean onlyInJar = !Files.exists(file) && kata.files().features().contains(inTheJar(name));
        return parse(
                        name,
                        onlyInJar ? Bundle.read(inTheJar(name)) : TextFile.read(file),
                        translator(kata).filter(any -> isOneOfOurs(kata, name)),
                        outline -> outline.requireAllToRun(new Phrases(kata)::has))
                .orElseThrow(() -> new BadInput(message("scenarios.fileWithoutScenario", name)));
    }

    /** Empty for a file that is only begun, with no scenario yet. */
    private static Optional<FeatureFile> parse(
            String name, String text, Optional<StepTranslator> translator, Consumer<Outline> check) {
        return Gherkin.parse(name, text)
                .map(feature -> {
                    Outline outline = new Outline(name, feature, translator);
                    check.accept(outline);
                    return new FeatureFile(
                            name,
                            isOurs(name),
                            feature,
                            outline,
                            feature.getPickles(),
                            feature.getPickles().stream().map(outline::scenario).toList());
                })
                .filter(file -> !file.pickles.isEmpty());
    }
}
