package workbook.speed;

import static workbook.speed.Bench.HERE;
import static workbook.speed.Bench.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Times whole commands from a cold start, in turn with Maven's run of pillars. */
final class Commands {
    private static final int RUNS = 5;
    private static final List<String> STATEMENTS =
            List.of("all-zeros", "doubled-space", "lists", "long-digits", "not-sorted", "not-square", "overflow");

    /** One small fault for each kata: the kata, a text of its reference, and what takes its place. */
    private static final List<List<String>> FAULTS = List.of(
            List.of("pillars", "nearX <= x + 1", "nearX <= x"),
            List.of("advert", "gain > bestGain", "gain >= bestGain"),
            List.of("buildings", "building >= 1", "building >= 0"),
            List.of("sequence", "sums[last + 1] - sums[first]", "sums[last + 1] + sums[first]"),
            List.of("blocks", "total += popped", "total = popped"),
            List.of("cache", "size() > cacheSize", "size() >= cacheSize"),
            List.of("compression", "Math.min(shortest", "Math.max(shortest"),
            List.of("reports", "reporters >= k", "reporters > k"));

    private final Bench bench;
    private final Path practice;
    private final Map<String, List<Timed>> byKind = new LinkedHashMap<>();

    private record Timed(String name, Callable<Double> run, List<Double> times) {}

    Commands(Bench bench) throws IOException {
        this.bench = bench;
        this.practice = bench.dir.resolve("commands");
        for (List<String> fault : FAULTS) {
            String kata = fault.get(0);
            Path right = Files.writeString(bench.dir.resolve(kata + ".txt"), Bench.solution(kata));
            Path wrong = Files.writeString(
                    bench.dir.resolve(kata + "-fault.txt"),
                    Bench.replaced(Bench.solution(kata), fault.get(1), fault.get(2)));
            add("check, a failing case", kata, () -> kata(1, "check", wrong, "--kata", kata));
            add("check, a pass", kata, () -> kata(0, "check", right));
            add("why, until the fix", kata, () -> untilTheFix(wrong, kata));
        }
        for (String puzzle : STATEMENTS) {
            Path right = Path.of("src/test/resources/limits", puzzle, "Right.java");
            add(
                    "check --against, differs",
                    puzzle,
                    () -> kata(1, "check", right.resolveSibling("Mine.java"), "--against", right));
            add("check --against, agrees", puzzle, () -> kata(0, "check", right, "--against", right));
        }
        add("book", "all katas", () -> kata(0, "book", "--out", bench.dir.resolve("book")));
    }

    void print() throws Exception {
        Path solution = Files.createDirectories(practice.resolve("pillars")).resolve("Solution.java");
        Files.writeString(solution, Bench.solution("pillars"));
        bench.maven(practice); // this run may compile the workbook too
        List<Double> maven = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            Files.writeString(solution, Bench.solution("pillars") + "// " + run);
            maven.add(bench.maven(practice));
            for (Timed timed : byKind.values().stream().flatMap(List::stream).toList()) {
                timed.times.add(timed.run.call());
            }
        }
        System.out.printf("As a share of Maven's %.2f s:%n", median(maven));
        byKind.forEach((kind, all) -> print(kind, all, median(maven)));
    }

    private static void print(String kind, List<Timed> all, double maven) {
        List<Timed> sorted = all.stream()
                .sorted(Comparator.comparing(timed -> median(timed.times)))
                .toList();
        List<Double> shares =
                sorted.stream().map(timed -> median(timed.times) / maven).toList();
        int last = sorted.size() - 1;
        System.out.printf(
                "  %-26s median %.2f, from %.2f (%s) to %.2f (%s)%n",
                kind, median(shares), shares.get(0), sorted.get(0).name, shares.get(last), sorted.get(last).name);
    }

    private void add(String kind, String name, Callable<Double> run) {
        byKind.computeIfAbsent(kind, any -> new ArrayList<>()).add(new Timed(name, run, new ArrayList<>()));
    }

    private double kata(int status, Object... words) throws Exception {
        return Bench.run(
                HERE,
                status,
                Stream.concat(Stream.of("./kata", "--dir", practice), Stream.of(words))
                        .toArray());
    }

    /** Each run has a new practice folder, because that remembers the last fix. */
    private double untilTheFix(Path file, String kata) throws Exception {
        Path fresh = Files.createTempDirectory(bench.dir, "why");
        long start = System.nanoTime();
        Process why = Bench.start(HERE, "./kata", "--dir", fresh, "why", file, "--kata", kata, "--reveal");
        try {
            Bench.await(why, "We have not changed your file.*");
            return Bench.since(start);
        } finally {
            Bench.stop(why);
        }
    }
}
