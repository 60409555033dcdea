package workbook;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times the save of a test under {@code kata watch}, until its red or green, against the same save under Maven. From the top
 * of the clone: {@code java src/benchmark/java/workbook/TestSaveBenchmark.java}.
 */
public final class TestSaveBenchmark {
    private static final int MAVEN_RUNS = 5;
    private static final int SAVES = 30;

    /** The grade of the save before is still under way then, and has to give way. */
    private static final int PAUSE_MILLIS = 200;

    private static final Path OWN = Path.of("src/benchmark/own");

    private final String kata;
    private final Path practice;
    private final Path file;
    private final String tests;
    private int edits;

    private TestSaveBenchmark(String kata, Path practice, Path file) throws IOException {
        this.kata = kata;
        this.practice = practice;
        this.file = file;
        this.tests = Files.readString(file);
    }

    public static void main(String[] args) throws Exception {
        Path dir = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "benchmark")
                .toAbsolutePath();
        String solution =
                Files.readString(Path.of("katas/blocks/Reference.java")).replace("class Reference", "class Solution");
        run(
                "./kata",
                "start",
                "blocks",
                "--test-first",
                "--dir",
                dir.resolve("first").toString());
        run("./kata", "new", dir.resolve("popping").toString());
        run(
                "./kata",
                "start",
                dir.resolve("popping").toString(),
                "--dir",
                dir.resolve("free").toString());
        for (Path folder : List.of(dir.resolve("first/blocks"), dir.resolve("free/popping"))) {
            String kata = folder.getFileName().toString();
            Files.writeString(
                    folder.resolve("Solution.java"), solution.replaceFirst("package .*;", "package " + kata + ";"));
            for (String name : List.of("BlocksTest.java", "Board.java")) {
                Files.writeString(
                        folder.resolve(name),
                        Files.readString(OWN.resolve(name)).replace("package blocks", "package " + kata));
            }
            System.out.println(
                    kata.equals("blocks") ? "Test-first on blocks" : "The same files, in a kata without a reference");
            new TestSaveBenchmark(kata, folder.getParent(), folder.resolve("BlocksTest.java")).compare();
        }
    }

    private void compare() throws Exception {
        List<Double> red = new ArrayList<>();
        List<Double> green = new ArrayList<>();
        watch(red, green);
        List<Double> times = new ArrayList<>();
        for (int run = 0; run <= MAVEN_RUNS; run++) {
            long start = System.nanoTime();
            save(false);
            run("mvn", "-B", "-q", "test", "-Ppractice", "-Dpractice.dir=" + practice);
            times.add((System.nanoTime() - start) / 1e6);
        }
        double maven = median(times.subList(1, times.size())); // the first run compiles the workbook too
        System.out.printf("  mvn -q test -Ppractice: %.0f ms%n", maven);
        System.out.printf("  red:   %.0f ms, %.0f times faster%n", median(red), maven / median(red));
        System.out.printf("  green: %.0f ms, %.0f times faster%n", median(green), maven / median(green));
    }

    private void watch(List<Double> red, List<Double> green) throws Exception {
        save(false);
        Process watcher = new ProcessBuilder("./kata", "watch", kata, "--dir", practice.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader screen = watcher.inputReader(StandardCharsets.UTF_8)) {
            await(screen, "h hint");
            for (int save = 0; save < SAVES; save++) {
                Thread.sleep(PAUSE_MILLIS);
                boolean isRed = save % 2 == 0;
                long start = System.nanoTime();
                save(isRed);
                await(screen, isRed ? "JUnit tests: 20 passed, 1 failed" : "JUnit tests: 21 passed, 0 failed");
                (isRed ? red : green).add((System.nanoTime() - start) / 1e6);
            }
        } finally {
            watcher.destroy();
        }
    }

    /** The test has a new name each time, so that nothing can be answered from memory. */
    private void save(boolean isRed) throws IOException {
        String test =
                "@Test void added%d() { assertEquals(%d, solution.solution(2, 2, new String[] {\"AB\", \"CD\"})); }"
                        .formatted(++edits, isRed ? 1 : 0);
        Files.writeString(file, tests.replace("class BlocksTest {", "class BlocksTest { " + test));
    }

    private static void await(BufferedReader screen, String start) {
        if (screen.lines().noneMatch(line -> line.startsWith(start))) {
            throw new IllegalStateException("The watcher ended");
        }
    }

    private static void run(String... command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(output);
        }
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
