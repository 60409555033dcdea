package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import workbook.code.Reason;
import workbook.text.Messages;

/** Does the work of one request on this thread, and says how it ended. */
final class Invocation {
    /** It is let go when memory runs out, to leave room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private static byte @Nullable [] reserve = new byte[1 << 20];

    /** The object that the last call was made on; or its class, if the method was static. */
    static @Nullable Object latest;

    private Invocation() {}

    static Wire.Ending of(Program program, Wire.Work work, ChildJob.Reporter<Object> parent) {
        try {
            if (work instanceof Wire.MethodCall call) {
                return call(program, call);
            }
            run(program, (ChildJob<?>) work, parent);
            return Wire.Returned.NOTHING;
        } catch (NoSuchMethodException | InstantiationException e) {
            return Failure.of(Reason.NO_CONSTRUCTOR);
        } catch (Throwable thrown) {
            program.unload();
            Failure failure = Failure.of(thrown);
            return work instanceof Wire.MethodCall call && Fuel.left() < 0 ? outOfSteps(call, failure) : failure;
        }
    }

    static void freeReserve() {
        reserve = null;
    }

    private static Wire.Ending call(Program program, Wire.MethodCall call) throws ReflectiveOperationException {
        latest = null; // its fields may fill the heap
        Fuel.fill(call.mostSteps());
        Class<?> type = program.load(call.afresh());
        Method method = program.find(call.method(), type).orElseThrow();
        Object target = Modifier.isStatic(method.getModifiers()) ? null : Program.instantiate(type);
        latest = target == null ? type : target;
        Object[] arguments = ListArguments.of(method, call.arguments().toArray());
        long start = System.nanoTime();
        Object result = method.invoke(target, arguments);
        long nanos = System.nanoTime() - start;
        if (Fuel.left() < 0) { // their code has caught the error
            return outOfSteps(call, Failure.of(Reason.OUT_OF_STEPS));
        }
        long steps = call.mostSteps() - Fuel.left();
        // The judge lets solution change its arguments, and nobody looks at them afterwards.
        return call.method().isSolution()
                ? new Wire.Returned(Results.as(call.method().result(), result), List.of(), nanos, steps)
                : new Wire.Returned(result, call.arguments(), nanos, steps);
    }

    private static Failure outOfSteps(Wire.MethodCall call, Failure at) {
        return at.becoming(Reason.OUT_OF_STEPS, Messages.count(call.mostSteps(), "step"));
    }

    private static void run(Program program, ChildJob<?> job, ChildJob.Reporter<Object> parent) throws Exception {
        ClassLoader classes = program.loaderForJob();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(classes); // JUnit and Cucumber look classes up there
        try {
            job.run(classes, parent);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
