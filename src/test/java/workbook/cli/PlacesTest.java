package workbook.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import workbook.text.TextFile;

/** Every FILE:LINE on the screen opens from the folder where the command ran. */
class PlacesTest extends BlocksFolder {
    private static final Pattern PLACE =
            Pattern.compile("(?m)(?:^|\\bat |\\bfrom |\\()([^\\n(]+?\\.(?:java|feature)):\\d+");

    @Test
    void ourScenarioOpensFromInsideTheCloneAndFromOutside() throws Exception {
        save("Solution.java", SHORT_FALL);
        String feature = Path.of("features/blocks/03-falling.feature").toString();
        assertTrue(placesFrom(Path.of("docs")).contains(".." + File.separator + feature));
        assertTrue(placesFrom(dir).contains(Path.of(feature).toAbsolutePath().toString()));
    }

    @Test
    void aCallerInAnotherFileOpensToo() throws Exception {
        save("Rows.java", "package blocks; class Rows { static int of(int[] none) { return none[0]; } }");
        save("Solution.java", solution("String[] board) {", "String[] board) { Rows.of(null);"));
        assertTrue(placesFrom(dir).contains(file("Solution.java").toString()));
    }

    @Test
    void aLearnersFileInAFolderCalledFeaturesIsTheirOwn() throws Exception {
        save("Solution.java", Workbook.onlySolution(Workbook.named("blocks"), RIGHT));
        Files.copy(
                Path.of("features/blocks/01-finding.feature"),
                Files.createDirectory(dir.resolve("features")).resolve("mine.feature"));
        assertTrue(placesFrom(dir, "features/mine.feature")
                .contains(Path.of("features/mine.feature").toString()));
    }

    private List<String> placesFrom(Path folder, String... features) throws Exception {
        ProcessBuilder test = Workbook.inOwnJvm(folder, "-Xmx256m", "--dir", dir, "test", "blocks");
        test.command(Stream.concat(test.command().stream(), Stream.of(features)).toList());
        String screen = TextFile.decode(
                test.redirectErrorStream(true).start().getInputStream().readAllBytes());
        List<String> files =
                PLACE.matcher(screen).results().map(place -> place.group(1)).toList();
        assertFalse(files.isEmpty(), screen);
        files.forEach(file -> assertTrue(Files.isRegularFile(folder.resolve(file)), file + " in:\n" + screen));
        return files;
    }
}
