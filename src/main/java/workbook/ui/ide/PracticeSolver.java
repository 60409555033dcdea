package workbook.ui.ide;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;
import workbook.code.Fault;
import workbook.code.sandbox.NotCalled;
import workbook.code.sandbox.Solver;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Run;
import workbook.ui.terminal.CommandText;
import workbook.ui.terminal.Screen;

/** Calls a learner's solution for Cucumber's command line, and turns what goes wrong into results that it can show. */
final class PracticeSolver extends Solver {
    private final PracticeFolder folder = IdeRun.practiceFolder();
    private final Kata kata;
    private final IdeRun run;
    private @Nullable Solver compiled;
    private boolean wasCalled;

    PracticeSolver(Kata kata, IdeRun run) {
        this.kata = kata;
        this.run = run;
    }

    @Override
    public @Nullable Object call(Method method, Object[] arguments) {
        wasCalled = true;
        try {
            Object result = compiled().call(method, arguments);
            sayItWasTested();
            return result;
        } catch (Fault fault) {
            sayItWasTested();
            AssertionError failure = failure(fault.sentence() + "\n" + fault.excerpt());
            if (kata.mayThrow()) {
                failure.initCause(fault); // the scenario may expect it
            }
            throw failure;
        } catch (NotCalled missing) {
            // As in kata test: a design of their own need not have our methods, but their own scenario must run.
            String message = String.valueOf(missing.getMessage());
            if (run.runningFeature()
                    .filter(file -> FeatureFile.isOneOfOurs(kata, file.toString()))
                    .isPresent()) {
                run.sayAtTheEnd(message("ide.scenariosSkipped", message));
                throw new TestAbortedException(message);
            }
            throw failure(message);
        }
    }

    /** Whether there has been a call since this was last asked. */
    boolean takeWasCalled() {
        boolean called = wasCalled;
        wasCalled = false;
        return called;
    }

    private void sayItWasTested() {
        run.sayAtTheEnd(message("ide.testedYourCode", folder.solution(kata)));
    }

    private Solver compiled() {
        if (!folder.isStarted(kata)) {
            throw failure(
                    message("ide.notStarted", folder.solution(kata), CommandText.program(), CommandText.name(kata)));
        }
        if (compiled == null) {
            synchronized (run) {
                compiled = run.workshop
                        .inPracticeFolder(folder.root())
                        .submit(folder.solution(kata), kata.solution())
                        .solver(Run.LIMIT);
            }
        }
        return compiled;
    }

    /** The message has the learner's line. A stack would have only the workbook's. */
    static AssertionError failure(String message) {
        AssertionError failure = new AssertionError(Screen.plain(message.strip()));
        failure.setStackTrace(new StackTraceElement[0]);
        return failure;
    }
}
