package workbook.ui.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import workbook.cli.BlocksFolder;
import workbook.cli.Workbook;

/** An IDE's "Run this feature": Cucumber's own command line, on the test class path with or without the profile. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class IdeTest extends BlocksFolder {
    private static final String FINDING = "features/blocks/01-finding.feature";

    @Test
    void withoutTheProfileItSaysThatItTestedTheReference() throws Exception {
        kata("reset", "blocks").exits(0);
        Workbook.finish(cucumber(System.getProperty("java.class.path"), "-Xshare:auto", FINDING))
                .exits(0)
                .says("16 passed", "tested the workbook's reference solution, NOT your code");
    }

    @Test
    void theStarterIsRedAndASolutionIsGreen() throws Exception {
        withProfile(FINDING).exits(0).says("16 passed", "tested your code: " + file("Solution.java"));
        kata("reset", "blocks").exits(0);
        withProfile(FINDING).exits(1).says("16 failed", "Next, write findSquares.", file("Solution.java") + ":17");
    }

    @Test
    void aWrongResultIsDrawn() throws Exception {
        save("Solution.java", SHORT_FALL);
        Workbook.Result result = withProfile("features/blocks/03-falling.feature");
        assertEquals(1, result.says("Expected", "Yours").status());
    }

    @Test
    void aKataThatIsNotStartedIsNeverGreen() throws Exception {
        Workbook.Result result = withProfile("features/sequence/01-sums.feature");
        result.exits(1).says("There is no " + dir.resolve("sequence/Solution.java"), "start sequence");
        assertFalse(result.out().contains("tested your code"));
    }

    @Test
    void aMissingMethodSkipsOurScenarioAndFailsTheirs() throws Exception {
        save("Solution.java", Workbook.onlySolution(Workbook.named("blocks"), RIGHT));
        withProfile(FINDING).exits(0).says("16 skipped", "skipped, because");
        Path theirs = save("mine.feature", Files.readString(Path.of(FINDING)));
        withProfile(theirs.toString()).exits(1).says("16 failed", "has no boolean[][] findSquares");
    }

    @Test
    void aScenarioThatNeverCallsTheirCodeIsRed() throws Exception {
        Path idle = save("idle.feature", "Feature: Idle\nScenario: Only a board\nGiven the board:\n```\nAA\nAA\n```");
        withProfile(idle.toString()).exits(1).says("never calls your code");
    }

    @Test
    void twoKataFoldersThatShareAPhraseEachTestTheirOwnCode() throws Exception {
        kata("start", "cache").exits(0);
        kata("start", "compression").exits(0);
        Workbook.write(dir.resolve("cache/Solution.java"), Workbook.reference("cache"));
        String plain = "Feature: Plain\nScenario: One\n%s\nWhen the solution runs\nThen it returns %d";
        Path cache = Workbook.write(
                dir.resolve("cache/one.feature"), plain.formatted("Given cacheSize is 1\nAnd cities is [\"a\"]", 5));
        Path text = Workbook.write(dir.resolve("compression/one.feature"), plain.formatted("Given s is \"a\"", 1));
        withProfile(
                        "features/cache/03-official-examples.feature",
                        "features/compression/03-official-examples.feature",
                        cache.toString(),
                        text.toString())
                .exits(1)
                .says("7 passed, 6 failed", dir.resolve("compression/Solution.java") + ":");
    }

    @Test
    void aDebuggerStopsInTheLearnersFile() throws Exception {
        var connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        var settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String address = connector.startListening(settings);
        Process run = cucumber(profile(), "-agentlib:jdwp=transport=dt_socket,address=" + address, FINDING);
        try {
            StackFrame frame = firstStopIn(connector.accept(settings), "findSquares");
            assertEquals(
                    Path.of("blocks", "Solution.java").toString(),
                    frame.location().sourcePath());
            assertEquals(2, ((ArrayReference) frame.getValue(frame.visibleVariableByName("cells"))).length());
        } finally {
            run.destroyForcibly().waitFor();
            connector.stopListening(settings);
        }
    }

    private static StackFrame firstStopIn(VirtualMachine vm, String method) throws Exception {
        ClassPrepareRequest loading = vm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("blocks.Solution");
        loading.enable();
        while (true) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    vm.eventRequestManager()
                            .createBreakpointRequest(loaded.referenceType()
                                    .methodsByName(method)
                                    .get(0)
                                    .location())
                            .enable();
                } else if (event instanceof BreakpointEvent stop) {
                    return stop.thread().frame(0);
                }
            }
            events.resume();
        }
    }

    private Workbook.Result withProfile(String... features) throws Exception {
        return Workbook.finish(cucumber(profile(), "-Xshare:auto", features));
    }

    /** The profile has its own test resources in place of ours. */
    private static String profile() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).endsWith("test-classes") ? "src/practice/resources" : entry)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private Process cucumber(String classPath, String option, String... features) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                option,
                "-Dpractice.dir=" + dir,
                "-cp",
                classPath,
                "io.cucumber.core.cli.Main",
                "--monochrome",
                "--glue",
                "workbook.katas"));
        command.addAll(List.of(features));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }
}
