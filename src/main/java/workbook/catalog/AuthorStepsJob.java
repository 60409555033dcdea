package workbook.catalog;

import io.cucumber.datatable.DataTable;
import io.cucumber.datatable.DataTableTypeRegistry;
import io.cucumber.datatable.DataTableTypeRegistryTableConverter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.ChildJob;
import workbook.scenarios.own.ComparedValues;

/**
 * Runs a scenario's steps from a kata's {@code Steps.java} in the child JVM. Its arguments are the class's name, the steps,
 * and the answers to their calls so far. It reports nothing if all the steps pass.
 */
public final class AuthorStepsJob implements ChildJob {
    /** Then come the name and the arguments of a call that has no answer yet. */
    static final String CALL = "call";
    /** Then come an assertion's message, and the two values that it compared or none. */
    static final String FAILED = "failed";
    /** Then comes what a step threw. */
    static final String THREW = "threw";

    private static Iterator<Object> answers = Collections.emptyIterator();
    private static @Nullable Object @Nullable [] unanswered;

    /** The stand-in for the solution calls this. */
    public static @Nullable Object call(String method, Object[] arguments) {
        if (!answers.hasNext()) {
            unanswered = unanswered == null ? new Object[] {CALL, method, arguments} : unanswered;
            throw new Paused();
        }
        Object[] answer = (Object[]) answers.next();
        ChildJob.copyBack((Object[]) answer[1], arguments);
        return answer[0];
    }

    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) throws ReflectiveOperationException {
        answers = List.of((Object[]) arguments.get(2)).iterator();

        unanswered = null;
        Throwable thrown = null;
        try {
            Object steps = ChildJob.create(classes.loadClass((String) arguments.get(0)));
            for (Object step : (Object[]) arguments.get(1)) {
                invoke(steps, (Object[]) step);
            }
        } catch (InvocationTargetException wrapped) {
            thrown = wrapped.getCause();
        }
        if (unanswered != null) {
            parent.report(unanswered);
        } else if (thrown instanceof AssertionError failed) {
            parent.report(FAILED, Objects.toString(failed.getMessage(), ""), ComparedValues.of(failed));
        } else if (thrown != null) {
            parent.report(THREW, ChildJob.thrown(thrown));
        }
    }

    private static void invoke(Object steps, Object[] step) throws ReflectiveOperationException {
        Method method = Stream.of(steps.getClass().getDeclaredMethods())
                .filter(each -> each.toString().equals(step[0]))
                .findFirst()
                .orElseThrow();
        Object[] arguments = (Object[]) step[1];
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof String[][] cells) {
                arguments[i] = DataTable.create(
                                Stream.of(cells).map(Arrays::asList).toList(),
                                new DataTableTypeRegistryTableConverter(new DataTableTypeRegistry(Locale.ENGLISH)))
                        .convert(method.getGenericParameterTypes()[i], false);
            }
        }
        method.setAccessible(true);
        method.invoke(steps, arguments);
    }

    /** An Error, so that it passes a step's {@code catch (Exception e)}. */
    private static final class Paused extends Error {
        private static final long serialVersionUID = 1L;
    }
}
