package workbook.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A scratch folder with a clone of the last release, and the means to time commands. All times are in seconds. */
final class Bench implements AutoCloseable {
    static final String RELEASE = "bd99aaf";
    static final Path HERE = Path.of("").toAbsolutePath();

    /** Its name is short, because a test of the release fails in a long path. */
    final Path dir = Files.createDirectory(
            Path.of("/tmp", "speed" + ProcessHandle.current().pid()));

    private final Path release;
    private int clones;

    Bench() throws Exception {
        release = cloneAt(RELEASE);
        run(HERE, 0, "./kata", "--version");
    }

    /** Times one run of Maven on a practice folder. */
    double maven(Path practice) throws Exception {
        return run(release, 0, "mvn", "-B", "-q", "test", "-Ppractice", "-Dpractice.dir=" + practice);
    }

    double testsInFreshClone(String commit) throws Exception {
        return run(cloneAt(commit), 0, "mvn", "-B", "-q", "test");
    }

    /** Times a command, which must end with this status. */
    static double run(Path folder, int status, Object... command) throws Exception {
        long start = System.nanoTime();
        Process process = start(folder, command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != status) {
            throw new IllegalStateException(List.of(command) + " said:\n" + output);
        }
        return since(start);
    }

    static Process start(Path folder, Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
        builder.environment().put("KATA_LANG", "en");
        return builder.directory(folder.toFile()).redirectErrorStream(true).start();
    }

    /** Reads what a command prints, up to the first line that matches. */
    static void await(Process process, String regex) {
        if (process.inputReader(UTF_8).lines().noneMatch(line -> line.matches(regex))) {
            throw new IllegalStateException("The command never said: " + regex);
        }
    }

    static void stop(Process process) throws InterruptedException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().waitFor();
    }

    /** A kata's reference, as a learner's file. */
    static String solution(String kata) throws IOException {
        return Files.readString(Path.of("katas", kata, "Reference.java"))
                .replace("class Reference", "class Solution")
                .replaceFirst("package .*;", "package " + kata + ";");
    }

    static String replaced(String text, String old, String edited) {
        if (!text.contains(old)) {
            throw new IllegalStateException("The file no longer has " + old);
        }
        return text.replace(old, edited);
    }

    static double since(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    static double median(List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    @Override
    public void close() throws IOException {
        start(HERE, "rm", "-rf", dir).onExit().join();
    }

    private Path cloneAt(String commit) throws Exception {
        Path clone = dir.resolve(Integer.toString(++clones));
        run(HERE, 0, "git", "clone", "-q", ".", clone);
        run(clone, 0, "git", "checkout", "-q", commit);
        return clone;
    }
}
