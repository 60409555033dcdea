package workbook.scenarios;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.text.BadInput;
import workbook.text.Folder;
import workbook.text.TextFile;

/** Finds the feature files in a folder, at any depth. */
final class FeatureFolder {
    private static final Pattern FEATURE_NAME = Pattern.compile("(?is)(.+?)\\.(features?|gherkin)(\\.txt)?");

    /** Notepad adds ".txt" to a name that has no ending. */
    private static final Pattern TEXT_NAME = Pattern.compile("(?i)([^.]+)(\\.txt)?");

    private FeatureFolder() {}

    /** Leaves out each file that has an error, and hands that error to {@code broken}. A missing folder has no features. */
    static List<FeatureFile> read(Path folder, Predicate<String> isPhrase, Consumer<BadInput> broken) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        if (!Files.isReadable(folder)) {
            throw new BadInput(message("text.cannotReadFolder", folder));
        }
        overlookedIn(folder).forEach(broken);
        List<FeatureFile> features = new ArrayList<>();
        for (Path file : Folder.withEnding(folder, ".feature")) {
            try {
                FeatureFile.fromDisk(file, isPhrase).ifPresent(features::add);
            } catch (BadInput error) {
                broken.accept(error);
            }
        }
        return features;
    }

    /** One error for each feature that has another ending. Its scenarios would never run. */
    static List<BadInput> overlookedIn(Path folder) {
        List<BadInput> errors = new ArrayList<>();
        for (Path file : Folder.filesOutsidePractice(folder)) {
            stemOfFeature(file)
                    .map(stem -> file.resolveSibling(stem + ".feature"))
                    .filter(right -> !right.toString().equals(file.toString()))
                    .ifPresent(
                            right -> errors.add(new BadInput(message("scenarios.featureHasOtherEnding", file, right))));
        }
        return errors;
    }

    private static Optional<String> stemOfFeature(Path file) {
        String name = String.valueOf(file.getFileName());
        Matcher feature = FEATURE_NAME.matcher(name);
        Matcher text = TEXT_NAME.matcher(name);
        return feature.matches()
                ? Optional.of(feature.group(1))
                : text.matches() && holdsScenarios(file) ? Optional.of(text.group(1)) : Optional.empty();
    }

    private static boolean holdsScenarios(Path file) {
        try {
            return Gherkin.parse(file.toString(), TextFile.read(file))
                    .filter(feature -> feature.getPickles().stream()
                            .anyMatch(pickle -> !pickle.getSteps().isEmpty()))
                    .isPresent();
        } catch (BadInput otherText) {
            return false;
        }
    }
}
