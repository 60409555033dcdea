package workbook.speed;

import java.util.List;

/**
 * Prints how long a learner waits, as ratios to Maven at the last release. It runs on Linux, from the top of the clone.
 * The words "saves", "commands" and "tests" each choose one part.
 */
public final class SpeedBenchmark {
    private SpeedBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0 ? List.of("saves", "commands", "tests") : List.of(args);
        try (Bench bench = new Bench()) {
            if (parts.contains("saves")) {
                new Saves(bench).print();
            }
            if (parts.contains("commands")) {
                new Commands(bench).print();
            }
            if (parts.contains("tests")) {
                double released = bench.testsInFreshClone(Bench.RELEASE);
                double now = bench.testsInFreshClone("HEAD");
                System.out.printf(
                        "mvn test in a fresh clone: %.0f s, %.2f of the release's %.0f s%n",
                        now, now / released, released);
            }
        }
    }
}
