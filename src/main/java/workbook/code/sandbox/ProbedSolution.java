package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A solution whose classes have been rewritten to call ours. The parent packs it, and a {@link ChildJob} calls it. */
public final class ProbedSolution {
    private final Program program;

    /** Unpacks the solution, inside the child JVM. */
    public ProbedSolution(Object[] packed) {
        this.program = Program.of(packed);
    }

    /** {@code addProbes} rewrites the bytes of one class. */
    public static Object[] pack(Submission file, UnaryOperator<byte[]> addProbes) {
        return file.program().probed(addProbes).fields();
    }

    /** One of a kata's methods, in the form that {@link #call} takes. */
    public static String[] pack(Method method) {
        return new String[] {method.getName(), Signature.of(method).type().toMethodDescriptorString()};
    }

    /** For a job that calls a solution thousands of times, and does not want what it prints. */
    public static void silence() {
        System.setOut(new Silence());
        System.setErr(System.out);
    }

    /** Static fields are reset. What the learner's code throws comes as the cause of an exception. */
    public @Nullable Object call(String[] packedMethod, Object[] arguments) throws ReflectiveOperationException {
        Signature wanted = Signature.of(packedMethod[0], packedMethod[1]);
        Class<?> type = program.load(true);
        type.getClassLoader().setDefaultAssertionStatus(false); // as on the judge
        Method method = program.find(wanted, type).orElseThrow(NoSuchMethodException::new);
        Object target = Modifier.isStatic(method.getModifiers()) ? null : Program.instantiate(type);
        Object result = method.invoke(target, arguments);
        return wanted.isSolution() ? Results.as(wanted.result(), result) : result;
    }
}
