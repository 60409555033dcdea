package workbook;

import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import workbook.text.Literal;

/**
 * Times each reference at full size, at ten times the work, and beside the plain approach. A run that is the path of a
 * folder times that folder's KATA/Solution.java at full size; it must have no package, and leave its arguments alone.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 2,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+UseSerialGC"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SolverBenchmark {
    /** Taken in turn, so that the processor cannot learn one input's branches by heart. */
    private static final int INPUTS = 16;

    @Param({"pillars", "advert", "buildings", "sequence", "blocks"})
    public String kata;

    @Param({"full", "tenfold", "beside-plain", "plain"})
    public String run;

    private final List<Object[]> inputs = new ArrayList<>();
    private Object solver;
    private Method solution;
    private int next;

    @Setup
    public void prepare() throws Exception {
        Workload work = Class.forName("workbook.katas." + kata + ".Work")
                .asSubclass(Workload.class)
                .getConstructor()
                .newInstance();
        double scale = run.equals("tenfold") ? 10 : run.matches("(beside-)?plain") ? work.plainScale() : 1;
        solver = switch (run) {
            case "full", "tenfold", "beside-plain" -> work.reference();
            case "plain" -> work.plain();
            default -> compile(Path.of(run, kata, "Solution.java"));
        };
        solution = solutionOf(solver);
        Random random = new Random(1);
        Object[] first = work.input(random, scale);
        inputs.add(first);
        while (inputs.size() < INPUTS && Literal.shortened(first, 1_000_000).length() < 1_000_000) {
            inputs.add(work.input(random, scale));
        }
        if (!Objects.deepEquals(
                solution.invoke(solver, first), solutionOf(work.reference()).invoke(work.reference(), first))) {
            System.out.println("Its answer is not the reference's.");
        }
    }

    @Benchmark
    public Object solve() throws ReflectiveOperationException {
        next = (next + 1) % inputs.size();
        return solution.invoke(solver, inputs.get(next));
    }

    private static Method solutionOf(Object solver) {
        Method method = Stream.of(solver.getClass().getMethods())
                .filter(any -> any.getName().equals("solution"))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        return method;
    }

    private static Object compile(Path file) throws Exception {
        Path classes = Files.createTempDirectory(Path.of("target"), "solver");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), file.toString());
        var constructor = new URLClassLoader(new URL[] {classes.toUri().toURL()})
                .loadClass("Solution")
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
