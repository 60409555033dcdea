package workbook.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A practice folder in which cache is solved, for tests that add files from {@code src/test/resources/verdicts}. */
public abstract class CacheFolder {
    public static final Path CASES = Path.of("src/test/resources/verdicts");

    @TempDir
    public Path dir;

    @BeforeEach
    public void solve() throws IOException {
        kata("start", "cache").exits(0);
        add("own-tests/Solution.java");
    }

    /** Each name is a folder of the cases, and then the file's path in the kata's folder. */
    public void add(String... names) throws IOException {
        for (String name : names) {
            save(name.substring(name.indexOf('/') + 1), Files.readString(CASES.resolve(name)));
        }
    }

    public Path save(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        return Files.writeString(file(name), text);
    }

    /** The members start on line 2. */
    public Path saveTests(String members) throws IOException {
        return save(
                "MissTest.java",
                "package cache; import static org.junit.jupiter.api.Assertions.*; import static org.assertj.core.api.Assertions.assertThat;"
                        + " import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; class MissTest {\n"
                        + members
                        + "\nstatic int miss() { return new Solution().solution(1, new String[] {\"a\"}); } }");
    }

    public Path file(String name) {
        return dir.resolve("cache").resolve(name);
    }

    public Workbook.Result kata(Object... args) {
        return Workbook.kata(
                Stream.concat(Stream.of(args), Stream.of("--dir", dir)).toArray());
    }
}
