package workbook.scenarios;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.datatable.DataTable;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.contract.BadInput;
import workbook.contract.Kata;
import workbook.input.Bundle;
import workbook.input.TextFile;

/** A parsed feature, and those of its scenarios that are to run. */
public final class FeatureFile {
    private static final String ENDING = ".feature";
    private static final Pattern WITH_LINE = Pattern.compile("(.+):(\\d{1,9})");
    private static final int MOST_MEGABYTES = 1;

    private final String name;
    private final Feature feature;
    private final List<Pickle> pickles;

    private FeatureFile(String name, Feature feature, List<Pickle> pickles) {
        this.name = name;
        this.feature = feature;
        this.pickles = pickles;
    }

    /** The kata's own features, in teaching order. */
    public static List<FeatureFile> of(Kata<?> kata) {
        return bundled(kata).stream()
                .map(name -> parse(name, Bundle.read(name)))
                .toList();
    }

    /** A file, a folder of them, or FILE:LINE for one scenario, as a failure's screen prints it. */
    public static List<FeatureFile> named(String name, Kata<?> kata) {
        Path path = Path.of(WITH_LINE.matcher(name).replaceFirst("$1"));
        if (Files.isDirectory(path)) {
            return inFolder(path).stream().map(file -> read(file, kata)).toList();
        }
        Matcher withLine = WITH_LINE.matcher(name);
        FeatureFile file = read(path, kata);
        return List.of(withLine.matches() ? file.only(Integer.parseInt(withLine.group(2))) : file);
    }

    public int size() {
        return pickles.size();
    }

    Feature feature() {
        return feature;
    }

    List<Pickle> pickles() {
        return pickles;
    }

    List<Scenario> scenarios() {
        return pickles.stream().map(this::scenario).toList();
    }

    private static List<String> bundled(Kata<?> kata) {
        return Bundle.list("features/" + kata.id(), ENDING);
    }

    private static FeatureFile read(Path file, Kata<?> kata) {
        String name = file.toString();
        boolean onlyInJar = !Files.exists(file) && bundled(kata).contains(name);
        return parse(name, onlyInJar ? Bundle.read(name) : TextFile.read(file, MOST_MEGABYTES));
    }

    private static List<Path> inFolder(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> features = files.filter(file -> file.toString().endsWith(ENDING))
                    .sorted()
                    .toList();
            if (features.isEmpty()) {
                throw new BadInput(folder + " holds no " + ENDING + " file. Name a folder that does.");
            }
            return features;
        } catch (IOException e) {
            throw new BadInput("Cannot read the folder " + folder + ". Check its permissions.");
        }
    }

    private static FeatureFile parse(String name, String text) {
        Feature feature = Gherkin.parse(name, text);
        return new FeatureFile(name, feature, feature.getPickles());
    }

    private FeatureFile only(int line) {
        List<Pickle> chosen = pickles.stream()
                .filter(pickle -> pickle.getLocation().getLine() == line
                        || pickle.getScenarioLocation().getLine() == line)
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInput(name + ":" + line + ": No scenario starts here. Give the line of a \"Scenario:\".");
        }
        return new FeatureFile(name, feature, chosen);
    }

    private Scenario scenario(Pickle pickle) {
        List<Node> path = feature.findPathTo(node -> node.getLocation().equals(pickle.getLocation()))
                .orElseThrow();
        Node rule =
                path.stream().filter(Node.Rule.class::isInstance).findFirst().orElse(feature);
        List<Scenario.Step> steps = pickle.getSteps().stream()
                .map(step -> new Scenario.Step(step.getLine(), step.getKeyword() + step.getText(), attachment(step)))
                .toList();
        return new Scenario(
                rule.getName().orElse(""),
                pickle.getName(),
                name,
                pickle.getLocation().getLine(),
                steps);
    }

    private static String attachment(Step step) {
        if (step.getArgument() instanceof DocStringArgument picture) {
            return picture.getContent();
        }
        if (step.getArgument() instanceof DataTableArgument table) {
            return DataTable.create(table.cells()).toString().stripIndent().strip();
        }
        return "";
    }
}
