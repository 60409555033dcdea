package workbook;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times a save under {@code kata watch} against the same edit under Maven, and follows the watcher's footprint. On
 * Linux, from the top of the clone: {@code java src/benchmark/java/workbook/WatchBenchmark.java [KATA | own]}. "own" is
 * blocks with 20 JUnit tests, a helper class and step definitions of the learner's.
 */
public final class WatchBenchmark {
    private static final int MAVEN_RUNS = 5;
    private static final int SAVES = 500;

    /** The early saves, before the JVMs have warmed up, are the ones that a learner meets. */
    private static final int EARLY_SAVES = 30;

    private static final int PAUSE_MILLIS = 200;

    private final String kata;
    private final Path dir;
    private String reference;
    private int edits;

    private WatchBenchmark(String kata) throws IOException {
        this.kata = kata;
        this.dir = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "benchmark")
                .toAbsolutePath();
        this.reference = Files.readString(Path.of("katas", kata, "Reference.java"))
                .replace("class Reference", "class Solution")
                .replaceFirst("package .*;", "package " + kata + ";");
    }

    public static void main(String[] args) throws Exception {
        String chosen = args.length == 0 ? "pillars" : args[0];
        WatchBenchmark benchmark = new WatchBenchmark(chosen.equals("own") ? "blocks" : chosen);
        if (chosen.equals("own")) {
            benchmark.addOwnFiles();
        }
        List<Double> watch = benchmark.watch();
        double early = median(watch.subList(0, EARLY_SAVES));
        double maven = median(benchmark.maven());
        System.out.printf("mvn -q test -Ppractice, median of %d: %.0f ms%n", MAVEN_RUNS, maven);
        System.out.printf(
                "watch, median of the first %d: %.0f ms, %.0f times faster%n", EARLY_SAVES, early, maven / early);
        System.out.printf(
                "watch, median of all %d: %.0f ms, %.0f times faster%n", SAVES, median(watch), maven / median(watch));
    }

    private void addOwnFiles() throws IOException {
        Path folder = Files.createDirectories(dir.resolve(kata));
        try (Stream<Path> files = Files.list(Path.of("src/benchmark/own"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        reference = reference.replaceFirst("char\\[]\\[] cells = [^;]*;", "char[][] cells = Board.cells(board);");
        if (!reference.contains("Board.cells")) {
            throw new IllegalStateException("The reference no longer has the line that the helper replaces");
        }
    }

    private List<Double> watch() throws Exception {
        edit();
        Process watcher = new ProcessBuilder("./kata", "watch", kata, "--dir", dir.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader screen = watcher.inputReader(StandardCharsets.UTF_8)) {
            awaitPass(screen);
            List<Double> times = new ArrayList<>();
            for (int save = 1; save <= SAVES; save++) {
                Thread.sleep(PAUSE_MILLIS);
                long start = System.nanoTime();
                edit();
                awaitPass(screen);
                times.add((System.nanoTime() - start) / 1e6);
                if (save == 10 || save % 100 == 0) {
                    System.out.printf("after %3d saves: %s%n", save, footprint(watcher));
                }
            }
            return times;
        } finally {
            watcher.destroy();
        }
    }

    /** The first run, which compiles the workbook too, is left out. */
    private List<Double> maven() throws Exception {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run <= MAVEN_RUNS; run++) {
            long start = System.nanoTime();
            edit();
            Process maven = new ProcessBuilder("mvn", "-B", "-q", "test", "-Ppractice", "-Dpractice.dir=" + dir)
                    .inheritIO()
                    .start();
            if (maven.waitFor() != 0) {
                throw new IllegalStateException("Maven failed");
            }
            times.add((System.nanoTime() - start) / 1e6);
        }
        return times.subList(1, times.size());
    }

    /** Changes the compiled code each time, so that nothing can be answered from memory. */
    private void edit() throws IOException {
        Path file = Files.createDirectories(dir.resolve(kata)).resolve("Solution.java");
        Files.writeString(file, reference.replace("class Solution {", "class Solution { int edit = " + ++edits + ";"));
    }

    private void awaitPass(BufferedReader screen) throws IOException {
        for (String line = screen.readLine(); line != null; line = screen.readLine()) {
            if (line.contains(" rules; ")) {
                if (!line.endsWith(" 0 failed")
                        || (Files.exists(dir.resolve("blocks/BlocksTest.java"))
                                && !"JUnit tests: 20 passed, 0 failed".equals(screen.readLine()))) {
                    throw new IllegalStateException(line);
                }
                return;
            }
        }
        throw new IllegalStateException("The watcher ended");
    }

    private static String footprint(Process watcher) throws IOException {
        List<ProcessHandle> processes = Stream.concat(Stream.of(watcher.toHandle()), watcher.descendants())
                .toList();
        long kilobytes = 0;
        long threads = 0;
        for (ProcessHandle process : processes) {
            for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                kilobytes += line.startsWith("VmRSS:") ? Long.parseLong(line.replaceAll("\\D", "")) : 0;
                threads += line.startsWith("Threads:") ? Long.parseLong(line.replaceAll("\\D", "")) : 0;
            }
        }
        return processes.size() + " processes, " + threads + " threads, " + kilobytes / 1024 + " MB resident";
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
