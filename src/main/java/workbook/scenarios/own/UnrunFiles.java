package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.code.Place;
import workbook.code.source.FolderFiles;
import workbook.code.source.LeftOut;
import workbook.code.source.Source;
import workbook.scenarios.Outcome;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;

/** Finds the files in a learner's folder that look like tests, and that JUnit never gets. A red test may be hiding in them. */
record UnrunFiles(FolderFiles folder, List<LeftOut> leftOut) {
    private static final Pattern TEST_NAME = Pattern.compile("(?s).*(Tests?|_test|테스트)");
    private static final Pattern CODE_FILE = Pattern.compile("(?is)(.*)\\.(java|java\\.txt|kt|groovy|scala)");
    private static final Pattern TEST_CODE = Pattern.compile(
            "(?m)^(?!\\s*(//|/?\\*)).*(@([\\w.]*\\.)?(\\w*Test|TestFactory|TestTemplate)\\b|\\b(org\\.(junit|testng)|junit\\.framework|io\\.cucumber)\\.)");

    static boolean isNamedAsATest(String stem) {
        return TEST_NAME.matcher(stem).matches();
    }

    /** A place in a file that stands for tests that have not run. */
    static Scenario asTest(Place place) {
        return new Scenario(
                Scenario.Kind.JUNIT,
                Scenario.Rule.none(),
                String.valueOf(place.file().getFileName()),
                place.file().toString(),
                place.line(),
                List.of());
    }

    static Outcome invalid(Place place, String message) {
        return Outcome.invalid(asTest(place), place.line(), message);
    }

    List<Outcome> outcomes() {
        return folder.allFiles().stream()
                .flatMap(file ->
                        whyNotRun(file)
                                .filter(any -> looksLikeATest(file))
                                .map(why -> invalid(new Place(file, 1, 0), why))
                                .stream())
                .toList();
    }

    private Optional<String> whyNotRun(Path file) {

        Matcher name = CODE_FILE.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            return Optional.empty();
        }
        if (!name.group(2).equals("java")) {
            return Optional.of(message("scenarios.testFileHasOtherEnding", name.group(1)));
        }

        return leftOut.stream().flatMap(each -> whyLeftOut(file, each).stream()).findFirst();
    }

    private static Optional<String> whyLeftOut(Path file, LeftOut leftOut) {
        if (leftOut instanceof LeftOut.OtherLibrary other && other.file().equals(file)) {
            return Optional.of(
                    message("scenarios.testFileUsesOtherLibrary", other.imported()) + " " + advice(other.imported()));
        }
        if (leftOut instanceof LeftOut.Copy copy && copy.file().equals(file)) {
            return Optional.of(
                    message("scenarios.testFileIsACopy", copy.original().getFileName(), copy.className()));
        }
        // Step definitions that do not compile make each scenario red that needs them.
        if (leftOut instanceof LeftOut.Unusable unusable
                && unusable.file().equals(file)
                && !text(file).contains("io.cucumber")) {
            return Optional.of(message("scenarios.testFileUnusable") + " "
                    + unusable.fault().about(file));
        }
        return Optional.empty();
    }

    private static String advice(String imported) {
        return imported.matches("(org\\.(junit|testng)|junit)\\..*")
                ? message("scenarios.useJunitJupiter")
                : message("scenarios.useOnlyJdk");
    }

    static boolean looksLikeATest(Path file) {
        Matcher name = CODE_FILE.matcher(String.valueOf(file.getFileName()));
        return name.matches()
                && (isNamedAsATest(name.group(1))
                        || TEST_CODE.matcher(text(file)).find());
    }

    private static String text(Path file) {
        try {
            return Source.read(file).text();
        } catch (BadInput unreadable) {
            return "";
        }
    }
}
