package workbook.check.batch;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.CacheFolder;
import workbook.cli.Workbook;

/** In a folder, a file whose path names a kata is never passed over. */
class HandInsTest {
    private static final Path HAND_INS = CacheFolder.CASES.resolve("solutions/hand-ins");

    @TempDir
    Path dir;

    @Test
    void aFileThatIsNamedAfterItsKataIsChecked() {
        Workbook.kata("check", HAND_INS, "--seed", 1)
                .exits(1)
                .says("wrong         compression", "2 files: 1 passed, 1 wrong");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        COMPRESSION/kim/Solution.java | int solution(String s) { return -1; }            | wrong         compression
        kim_StringCompression2.java   | int solution(String s) { return -1; }            | wrong         compression
        문자열압축_김.java               | int solution(String s) { return -1; }            | wrong         compression
        kim/compression.java          | int shortest(String s) { return -1; }            | wrong         compression
        cache/Solution.java.txt       | int solution(int size, String[] all) { return -1; } | wrong         cache
            Cache/Kim.java                | int solution(int size, String[] all) { return -1; } | wrong         cache
        CompressionKim.java           | String solution(String s) { return s; }          | no-solution
        CompressionKim.java           | int solution(String s { return 0; }              | compile-error
        """)
    void theNameCountsInAnyForm(String path, String members, String row) throws IOException {
        Assumptions.assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(path));
        Files.createDirectories(dir.resolve(path).getParent());
        Files.writeString(dir.resolve(path), "class Solution { " + members + " }");
        Workbook.kata("check", dir, "--seed", 1).exits(1).says(row);
    }

    @Test
    void aHelperOrATestWithTheKatasNameIsNoHandIn() throws IOException {
        Files.writeString(
                dir.resolve("Solution.java"),
                "class Solution { int solution(int cacheSize, String[] cities) { return -1; } }");
        Files.writeString(dir.resolve("Cache.java"), "class Cache { int placeOf(String city) { return 0; } }");
        Files.writeString(
                dir.resolve("CacheTest.java"),
                "class CacheTest { int solution() { return new Solution().solution(0, null); } }");
        Workbook.kata("check", dir, "--seed", 1).exits(1).says("1 file: 1 wrong. 2 unrelated files");
    }
}
