package workbook.speed;

import static workbook.speed.Bench.HERE;
import static workbook.speed.Bench.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Times the first saves of a watch, and gives the same edits to Maven. Each save has new code, so nothing is answered from memory. */
record Saves(Bench bench) {
    private static final int SAVES = 30;

    /** Memory is measured after this many. */
    private static final int SAVES_OF_A_DAY = 500;

    private static final int MAVEN_RUNS = 5;

    /** The check or the grade of the save before is still under way then, and has to give way. */
    private static final int PAUSE_MILLIS = 200;

    private static final Path OWN = Path.of("src/benchmark/own");
    private static final String CLASS = "class Solution {";

    void print() throws Exception {
        Path pillars =
                Files.createDirectories(bench.dir.resolve("plain/pillars")).resolve("Solution.java");
        IntFunction<String> edits = edited(Bench.solution("pillars"));
        print(
                "A save of pillars",
                watch(pillars, SAVES, edits, save -> ".* rules; .* 0 failed"),
                maven(pillars, edits));

        Path own = blocks("own", "blocks", "BlocksTest.java", "Board.java", "ScoreSteps.java", "score.feature");
        edits = edited(Files.readString(own)
                .replaceFirst("char\\[]\\[] cells = [^;]*;", "char[][] cells = Board.cells(board);"));
        double maven = maven(own, edits);
        print(
                "A save with own tests and steps",
                watch(own, SAVES_OF_A_DAY, edits, save -> "JUnit tests: 20 passed, 0 failed"),
                maven);

        Bench.run(HERE, 0, "./kata", "start", "blocks", "--test-first", "--dir", bench.dir.resolve("first"));
        printTests("in test-first", blocks("first", "blocks", "BlocksTest.java", "Board.java"), maven);
        Bench.run(HERE, 0, "./kata", "new", bench.dir.resolve("popping"));
        Bench.run(HERE, 0, "./kata", "start", bench.dir.resolve("popping"), "--dir", bench.dir.resolve("free"));
        printTests("without a reference", blocks("free", "popping", "BlocksTest.java", "Board.java"), maven);
    }

    /** Red and green tests are added in turn. */
    private static void printTests(String where, Path solution, double maven) throws Exception {
        Path file = solution.resolveSibling("BlocksTest.java");
        String tests = Files.readString(file);
        String test =
                "class BlocksTest { @Test void added%d() { assertEquals(%d, solution.solution(2, 2, new String[] {\"AB\", \"CD\"})); }";
        List<Double> times = watch(
                file,
                SAVES,
                save -> Bench.replaced(tests, "class BlocksTest {", test.formatted(save, save % 2)),
                save -> "JUnit tests: %d passed, %d failed".formatted(21 - save % 2, save % 2));
        for (int colour : List.of(0, 1)) {
            print(
                    "A " + (colour == 0 ? "red" : "green") + " test " + where,
                    Stream.iterate(colour, i -> i < SAVES, i -> i + 2)
                            .map(times::get)
                            .toList(),
                    maven);
        }
    }

    private static void print(String what, List<Double> times, double maven) {
        System.out.printf(
                "%-40s %4.0f ms, %.0f times faster than Maven's %.2f s%n",
                what, 1e3 * median(times), maven / median(times), maven);
    }

    private static IntFunction<String> edited(String solution) {
        return save -> Bench.replaced(solution, CLASS, CLASS + " int edit = " + save + ";");
    }

    /** Fills a kata's folder with a solution of blocks and with these files of a learner's. */
    private Path blocks(String practice, String kata, String... files) throws IOException {
        Path folder = Files.createDirectories(bench.dir.resolve(practice).resolve(kata));
        for (String name : files) {
            Files.writeString(
                    folder.resolve(name),
                    Files.readString(OWN.resolve(name)).replace("package blocks", "package " + kata));
        }
        return Files.writeString(
                folder.resolve("Solution.java"), Bench.solution("blocks").replace("package blocks", "package " + kata));
    }

    private static List<Double> watch(Path file, int saves, IntFunction<String> texts, IntFunction<String> verdicts)
            throws Exception {
        Files.writeString(file, texts.apply(0));
        Path folder = file.getParent();
        Process watcher = Bench.start(HERE, "./kata", "watch", folder.getFileName(), "--dir", folder.getParent());
        try {
            Bench.await(watcher, verdicts.apply(0));
            List<Double> times = new ArrayList<>();
            for (int save = 1; save <= saves; save++) {
                Thread.sleep(PAUSE_MILLIS);
                long start = System.nanoTime();
                Files.writeString(file, texts.apply(save));
                Bench.await(watcher, verdicts.apply(save));
                times.add(Bench.since(start));
            }
            if (saves == SAVES_OF_A_DAY) {
                System.out.printf("%-40s %4d MB%n", "A watch with own tests, in memory", megabytes(watcher));
            }
            return times.subList(0, SAVES);
        } finally {
            Bench.stop(watcher);
        }
    }

    /** The first run, which may compile the workbook too, is left out. */
    private double maven(Path file, IntFunction<String> texts) throws Exception {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run <= MAVEN_RUNS; run++) {
            Files.writeString(file, texts.apply(-run));
            times.add(bench.maven(file.getParent().getParent()));
        }
        return median(times.subList(1, times.size()));
    }

    /** The resident memory of all its JVMs. */
    private static long megabytes(Process watcher) throws IOException {
        long kilobytes = 0;
        for (ProcessHandle process : Stream.concat(Stream.of(watcher.toHandle()), watcher.descendants())
                .toList()) {
            for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                kilobytes += line.startsWith("VmRSS:") ? Long.parseLong(line.replaceAll("\\D", "")) : 0;
            }
        }
        return kilobytes / 1024;
    }
}
