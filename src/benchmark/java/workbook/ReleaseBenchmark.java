package workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Times this clone against another one, such as the last release, in turn and in one run. On Linux, from the top of this
 * clone: {@code java src/benchmark/java/workbook/ReleaseBenchmark.java OTHER_CLONE}
 */
public final class ReleaseBenchmark {
    private static final int CHECKS = 15;
    private static final int SAVES = 200;
    private static final int PAUSE_MILLIS = 100;
    private static final int SETTLE_SECONDS = 10;
    private static final int IDLE_SECONDS = 60;
    private static final Path DIR = Path.of("target", "benchmark-release").toAbsolutePath();

    private final List<Path> launchers;
    private final String wrong;

    private ReleaseBenchmark(Path other) throws IOException {
        launchers =
                List.of(other.resolve("kata").toAbsolutePath(), Path.of("kata").toAbsolutePath());
        // A file that fails a late rule runs every scenario, and starts no check that would disturb the other watcher.
        wrong = Files.readString(Path.of("katas/pillars/Reference.java"))
                .replace("class Reference", "class Solution")
                .replace("nearX <= x + 1", "nearX <= Math.min(x + 1, pillars.length - 2)");
    }

    /** One round of timed work for the clone with this index. */
    private interface Work {
        void run(int clone, int round) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        ReleaseBenchmark benchmark = new ReleaseBenchmark(Path.of(args[0]));
        System.out.printf("%-36s %9s %9s %6s%n", "", "other", "this", "ratio");
        benchmark.check("cold check, ms", "", false);
        benchmark.check("cold check --json, ms", " --json", false);
        benchmark.check("cold check on a terminal, ms", "", true);
        benchmark.watch();
    }

    private void check(String name, String options, boolean terminal) throws Exception {
        Path file = Files.writeString(Files.createDirectories(DIR).resolve("wrong.txt"), wrong);
        compare(name, CHECKS, (clone, round) -> {
            Process check = start(clone, "check '" + file + "' --seed 1" + options, terminal);
            check.getInputStream().readAllBytes();
            if (check.waitFor() != 1) {
                throw new IllegalStateException("The check ended with status " + check.exitValue());
            }
        });
    }

    private void watch() throws Exception {
        List<Process> watchers = new ArrayList<>();
        try {
            for (int clone = 0; clone < launchers.size(); clone++) {
                save(clone, -1);
                watchers.add(start(clone, "watch pillars --dir '" + DIR.resolve("practice" + clone) + "'", true));
                awaitVerdict(watchers.get(clone));
            }
            compare("save to verdict on a terminal, ms", SAVES, (clone, round) -> {
                save(clone, round);
                awaitVerdict(watchers.get(clone));
            });
            Thread.sleep(SETTLE_SECONDS * 1_000L);
            double[] before = {cpuSeconds(watchers.get(0)), cpuSeconds(watchers.get(1))};
            Thread.sleep(IDLE_SECONDS * 1_000L);
            print(
                    "idle watch, % of a core",
                    100 * (cpuSeconds(watchers.get(0)) - before[0]) / IDLE_SECONDS,
                    100 * (cpuSeconds(watchers.get(1)) - before[1]) / IDLE_SECONDS);
        } finally {
            watchers.forEach(watcher -> watcher.descendants().forEach(ProcessHandle::destroy));
        }
    }

    /** The clones take turns to go first. The first round, which may build a jar, is left out. */
    private static void compare(String name, int rounds, Work work) throws Exception {
        double[][] millis = new double[2][rounds + 1];
        for (int round = 0; round <= rounds; round++) {
            for (int turn = 0; turn < 2; turn++) {
                int clone = (round + turn) % 2;
                Thread.sleep(PAUSE_MILLIS);
                long start = System.nanoTime();
                work.run(clone, round);
                millis[clone][round] = (System.nanoTime() - start) / 1e6;
            }
        }
        print(name, median(millis[0]), median(millis[1]));
    }

    /** The program {@code script} gives the command a terminal. */
    private Process start(int clone, String arguments, boolean terminal) throws IOException {
        String command = "'" + launchers.get(clone) + "' " + arguments;
        ProcessBuilder builder = new ProcessBuilder(
                terminal ? List.of("script", "-qefc", command, "/dev/null") : List.of("sh", "-c", command));
        builder.environment().put("TERM", "xterm");
        return builder.redirectErrorStream(true).start();
    }

    private void save(int clone, int edit) throws IOException {
        Path folder = Files.createDirectories(DIR.resolve("practice" + clone).resolve("pillars"));
        Files.writeString(
                folder.resolve("Solution.java"),
                wrong.replace("class Solution {", "class Solution { int edit = " + edit + ";"));
    }

    private static void awaitVerdict(Process watcher) throws IOException {
        if (watcher.inputReader(UTF_8).lines().noneMatch(line -> line.contains(" rules; "))) {
            throw new IllegalStateException("The watcher ended");
        }
    }

    /** Of both JVMs. */
    private static double cpuSeconds(Process watcher) {
        return watcher.descendants()
                        .mapToLong(process ->
                                process.info().totalCpuDuration().orElseThrow().toMillis())
                        .sum()
                / 1e3;
    }

    private static double median(double[] times) {
        return Arrays.stream(times).skip(1).sorted().toArray()[(times.length - 1) / 2];
    }

    private static void print(String name, double other, double ours) {
        System.out.printf("%-36s %9.1f %9.1f %6.2f%n", name, other, ours, ours / other);
    }
}
