package workbook.code.sandbox;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.text.Prose;
import workbook.code.sandbox.Wire.Ending;
import workbook.code.sandbox.Wire.Reply;
import workbook.code.sandbox.Wire.Request;

/** Calls a learner's method on this thread, and says what it returned or threw. */
final class Invocation {
    /** Let go when memory runs out, to leave room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private static byte @Nullable [] reserve = new byte[1 << 20];

    private static final Duration NEVER = Duration.ofDays(365);

    private static @Nullable Object latest;

    private Invocation() {}

    static Reply of(Program program, Request request, ChildJob.Reporter parent) {
        try {
            if (request.isForJob()) {
                runJob(program, request, parent);
                return Reply.of(Ending.RETURNED, "", List.of());
            }
            latest = null; // its fields may fill the heap
            Fuel.fill(request.mostSteps(), NEVER);
            Class<?> type = program.load(request.afresh());
            Method method = program.find(request.method(), type).orElseThrow();
            Object target = Modifier.isStatic(method.getModifiers()) ? null : Program.instantiate(type);
            latest = target == null ? type : target;
            long start = System.nanoTime();
            Object result = method.invoke(target, request.arguments().toArray());
            long nanos = System.nanoTime() - start;
            if (Fuel.left() < 0) { // their code has caught the error
                return outOfSteps(request, List.of());
            }
            // The judge lets solution change its arguments, and nobody looks at them afterwards.
            boolean solution = request.method().isSolution();
            return new Reply(
                    Ending.RETURNED,
                    solution ? Results.as(request.method().result(), result) : result,
                    solution ? List.of() : request.arguments(),
                    "",
                    List.of(),
                    Wire.Threads.NONE,
                    nanos,
                    request.mostSteps() - Fuel.left(),
                    0);
        } catch (Results.Unfit unfit) {
            return Reply.of(Ending.UNFIT_RESULT, String.valueOf(unfit.getMessage()), List.of());
        } catch (NoSuchMethodException | InstantiationException e) {
            return Reply.of(Ending.NO_CONSTRUCTOR, "", List.of());
        } catch (Throwable wrapped) {
            program.unload();
            Reply reply = threw(wrapped);
            return !request.isForJob() && Fuel.left() < 0 ? outOfSteps(request, reply.frames()) : reply;
        }
    }

    /** The object that the last call was made on; or its class, if the method was static. */
    static Optional<Object> latest() {
        return Optional.ofNullable(latest);
    }

    static void remember(@Nullable Object target) {
        latest = target;
    }

    private static Reply outOfSteps(Request request, List<StackTraceElement> frames) {
        return Reply.of(Ending.OUT_OF_STEPS, Prose.count(request.mostSteps(), "step"), frames);
    }

    private static void runJob(Program program, Request request, ChildJob.Reporter parent) throws Exception {
        ChildJob job =
                (ChildJob) Program.instantiate(Class.forName(request.method().name()));
        ClassLoader classes = program.loaderForJob();
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(classes); // JUnit and Cucumber look classes up there
        try {
            job.run(classes, request.arguments(), parent);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    static Reply threw(Throwable wrapped) {
        Throwable thrown = unwrap(wrapped);
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        String name = thrown.getClass().getName().replaceFirst(".*[.$](?=\\D)", "");
        String message = thrown.getMessage();
        return new Reply(
                endingOf(thrown),
                message == null ? null : message.replace('\n', ' '),
                List.of(),
                name,
                theirs(thrown.getStackTrace()),
                Wire.Threads.NONE,
                0,
                0,
                0);
    }

    static List<StackTraceElement> theirs(StackTraceElement[] frames) {
        return Arrays.stream(frames).filter(Invocation::isTheirs).distinct().toList();
    }

    private static Throwable unwrap(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = thrown.getCause();
        return wrapper && cause != null ? unwrap(cause) : thrown;
    }

    private static Ending endingOf(Throwable thrown) {
        if (thrown instanceof ReadInput) {
            return Ending.READ_INPUT;
        }
        if (thrown instanceof StackOverflowError) {
            return Ending.OVERFLOWED;
        }
        if (thrown instanceof OutOfMemoryError) {
            return Ending.OUT_OF_MEMORY;
        }
        // Thrown by their own line, as in the starter, rather than by an unmodifiable list.
        StackTraceElement[] frames = thrown.getStackTrace();
        boolean unwritten = thrown instanceof UnsupportedOperationException && frames.length > 0 && isTheirs(frames[0]);
        return unwritten ? Ending.UNWRITTEN : Ending.THREW;
    }

    private static boolean isTheirs(StackTraceElement frame) {
        return Program.LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
    }

    /** What reading standard input throws: an Error, so that it passes a learner's {@code catch (Exception e)}. */
    static final class ReadInput extends Error {
        private static final long serialVersionUID = 1L;
    }
}
