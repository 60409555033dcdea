package workbook;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times whole commands from a cold start, in turn with Maven's run of the same kata. From the top of the clone: {@code
 * java src/benchmark/java/workbook/CommandsBenchmark.java}. A word after that chooses the commands that have it in their names.
 */
public final class CommandsBenchmark {
    private static final int RUNS = 5;
    private static final Path DIR = Path.of("target", "benchmark-commands").toAbsolutePath();
    private static final String MAVEN = "mvn -q test -Ppractice";

    private static final String TRACE = "why, until the trace is shown";
    private static final String FIX = "why, a fix of ";

    private static final String DIFFERS = "a statement, differs: ";
    private static final String AGREES = "a statement, agrees: ";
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

    private CommandsBenchmark() {}

    private record Timed(String name, int status, String against, List<String> command) {}

    public static void main(String[] args) throws Exception {
        Path practised = Files.createDirectories(DIR.resolve("pillars")).resolve("Solution.java");
        String right = reference("pillars");
        Path wrong = Files.writeString(
                DIR.resolve("wrong.txt"),
                right.replace("nearX <= x + 1", "nearX <= Math.min(x + 1, pillars.length - 2)"));
        Path twenty = Files.writeString(
                DIR.resolve("twenty.feature"),
                firstScenarios(Files.readString(Path.of("features/pillars/08-removing.feature")), 20));

        List<Timed> commands = new ArrayList<>();
        commands.add(
                new Timed(MAVEN, 0, MAVEN, List.of("mvn", "-B", "-q", "test", "-Ppractice", "-Dpractice.dir=" + DIR)));
        commands.add(kata("check, a small counterexample", 1, MAVEN, "check", wrong));
        Path trusted = Files.writeString(DIR.resolve("trusted.txt"), reference("compression"));
        Path differing = Files.writeString(
                DIR.resolve("differing.txt"),
                reference("compression").replace("<= s.length() / 2", "< s.length() / 2"));
        Path examples =
                Files.writeString(DIR.resolve("examples.txt"), "s\tresult\n\"aabbaccc\"\t7\n\"abcabcdede\"\t8\n");
        commands.add(kata(
                "check --against, a counterexample",
                1,
                MAVEN,
                "check",
                differing,
                "--against",
                trusted,
                "--examples",
                examples));
        for (String puzzle : STATEMENTS) {
            Path folder = Path.of("src/test/resources/limits", puzzle);
            Path theirs = folder.resolve("Right.java");
            commands.add(kata(DIFFERS + puzzle, 1, MAVEN, "check", folder.resolve("Mine.java"), "--against", theirs));
            commands.add(kata(AGREES + puzzle, 0, MAVEN, "check", theirs, "--against", theirs));
        }
        try (Stream<Path> katas = Files.list(Path.of("features"))) {
            for (Path kata : katas.map(Path::getFileName).sorted().toList()) {
                Path file = Files.writeString(DIR.resolve(kata + ".txt"), reference(kata.toString()));
                commands.add(kata("check, a pass of " + kata, 0, MAVEN, "check", file));
            }
        }
        commands.add(kata(TRACE, 1, "check, a small counterexample", "why", wrong));
        for (List<String> fault : FAULTS) {
            String source = reference(fault.get(0));
            if (!source.contains(fault.get(1))) {
                throw new IllegalStateException("The reference no longer has " + fault);
            }
            Path file = Files.writeString(
                    DIR.resolve(fault.get(0) + "-fault.txt"), source.replace(fault.get(1), fault.get(2)));
            commands.add(kata(FIX + fault.get(0), 1, MAVEN, "why", file, "--kata", fault.get(0), "--reveal"));
        }
        commands.add(kata("book", 0, MAVEN, "book", "--out", DIR.resolve("book")));
        commands.add(kata("test, 20 scenarios", 0, MAVEN, "test", "pillars", twenty));
        commands.add(kata("grade, 20 scenarios", 1, "test, 20 scenarios", "grade", "pillars", twenty));

        commands.removeIf(timed -> args.length > 0
                && !timed.name.equals(MAVEN)
                && !(timed.name.contains(args[0]) && timed.against.equals(MAVEN)));
        Map<String, List<Double>> seconds = new HashMap<>();
        for (int run = 0; run <= RUNS; run++) {
            // An edit each time, so that Maven has something to compile.
            Files.writeString(practised, right + "// " + run);
            for (Timed timed : commands) {
                seconds.computeIfAbsent(timed.name, name -> new ArrayList<>()).add(time(timed));
            }
        }
        for (Timed timed : commands) {
            double median = median(seconds.get(timed.name));
            System.out.printf(
                    "%-34s %5.2f s, %.2f of %s%n",
                    timed.name, median, median / median(seconds.get(timed.against)), timed.against);
        }
        printMedianOf(DIFFERS, seconds);
        printMedianOf(AGREES, seconds);
        printMedianOf(FIX, seconds);
    }

    /** For all the commands whose names start alike. */
    private static void printMedianOf(String kind, Map<String, List<Double>> seconds) {
        List<Double> all = seconds.keySet().stream()
                .filter(name -> name.startsWith(kind))
                .map(name -> median(seconds.get(name)))
                .sorted()
                .toList();
        if (all.isEmpty()) {
            return;
        }
        double middle = (all.get((all.size() - 1) / 2) + all.get(all.size() / 2)) / 2;
        System.out.printf(
                "%-34s %5.2f s, %.2f of %s%n", kind + "the median", middle, middle / median(seconds.get(MAVEN)), MAVEN);
    }

    private static Timed kata(String name, int status, String against, Object... arguments) {
        Stream<Object> words = Stream.concat(Stream.of("./kata", "--dir", DIR), Stream.of(arguments));
        return new Timed(name, status, against, words.map(Object::toString).toList());
    }

    private static double time(Timed timed) throws Exception {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(timed.command)
                .redirectError(Redirect.DISCARD)
                .start();
        if (timed.name.startsWith("why")) {
            // These words start the last row of the trace, and of the fix.
            String wanted = timed.name.equals(TRACE) ? "Here the reference" : "We have not changed your file.";
            if (process.inputReader().lines().noneMatch(line -> line.startsWith(wanted))) {
                throw new IllegalStateException(timed.command + " never said: " + wanted);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
            return seconds;
        }
        process.getInputStream().transferTo(OutputStream.nullOutputStream());
        if (process.waitFor() != timed.status) {
            throw new IllegalStateException(timed.command + " ended with status " + process.exitValue());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static String reference(String kata) throws IOException {
        return Files.readString(Path.of("katas", kata, "Reference.java"))
                .replace("class Reference", "class Solution")
                .replaceFirst("package .*;", "package " + kata + ";");
    }

    private static String firstScenarios(String feature, int count) {
        return feature.substring(
                0,
                Pattern.compile("Scenario:")
                        .matcher(feature)
                        .results()
                        .toList()
                        .get(count)
                        .start());
    }

    /** The first run, which builds what the others need, is left out. */
    private static double median(List<Double> times) {
        return times.stream().skip(1).sorted().toList().get(RUNS / 2);
    }
}
