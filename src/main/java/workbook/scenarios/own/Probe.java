package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.lang.reflect.Array;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.code.sandbox.ChildJob;
import workbook.text.BadInput;

/** Notes what one test does, inside the child JVM. {@link ProbeCalls} writes the calls to it. */
public final class Probe {
    private static final Set<String> OWN = Collections.synchronizedSet(new LinkedHashSet<>());

    private static @Nullable BiFunction<String, Object[], @Nullable Object> standIn;
    private static ChildJob.Reporter<? super CaseEvent> parent = event -> {};
    private static boolean calledKata;
    private static boolean asserted;
    private static String calledThrough = "";
    private static String outsideLimits = "";
    private static @Nullable Object expected;
    private static List<Object> unequal = List.of();

    private Probe() {}

    /** Sends the calls of the kata's methods to this solver. */
    static void standIn(StandInCode code) {
        standIn = code.unpack();
    }

    public static @Nullable Object call(String name, Object[] arguments) {
        calledKata = true;
        if (!OWN.isEmpty()) {
            ownCaller().ifPresent(caller -> calledThrough = caller);
        }
        try {
            return Objects.requireNonNull(standIn).apply(name, arguments);
        } catch (BadInput | Fault refused) {
            outsideLimits = refused instanceof BadInput limit
                    ? limit.getMessage()
                    : message("scenarios.refusedArguments", name);
            throw refused;
        }
    }

    /** The reference's answer, in the type that the learner's {@code solution} declares, such as {@code List<int[]>}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // the caller is generated, and names that type
    public static <T> T as(String type, Object answer) {
        if (type.contains("<")) {
            List<Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(answer); i++) {
                items.add(as(type.substring(type.indexOf('<') + 1), Array.get(answer, i)));
            }
            return (T) items;
        }
        return (T) (type.matches("[lL]ong>*") ? (Object) ((Number) answer).longValue() : answer);
    }

    /** A method or field that only the learner has is used. */
    public static void own(String name) {
        if (OWN.add(name) && OWN.size() == 1) {
            // A test that never ends makes no last report, so this much is passed on at once.
            parent.report(new CaseEvent.OwnCode(name));
        }
    }

    static void reportTo(ChildJob.Reporter<? super CaseEvent> reporter) {
        parent = reporter;
    }

    /** The test gives this limit to {@code assertTimeout}. */
    public static Duration timeout(Duration limit) {
        parent.allow(limit);
        return limit;
    }

    public static void asserts() {
        asserted = true;
    }

    public static <T> T expected(T array) {
        expected = array;
        return array;
    }

    public static <T> T actual(T array) {
        if (unequal.isEmpty() && expected != null && array != null && !Objects.deepEquals(expected, array)) {
            unequal = List.of(expected, array);
        }
        return array;
    }

    /** The first two arrays that were compared and differed, or else nothing. */
    static List<Object> unequalArrays() {
        return unequal;
    }

    /** What has been noted since this was last asked. */
    static Usage take() {
        Usage usage = new Usage(calledKata, asserted, List.copyOf(OWN), calledThrough, outsideLimits);
        OWN.clear();
        calledKata = false;
        asserted = false;
        calledThrough = "";
        outsideLimits = "";
        expected = null;
        unequal = List.of();
        return usage;
    }

    /** The first three frames are this method, {@link #call}, and the kata's method. */
    private static Optional<String> ownCaller() {
        return StackWalker.getInstance()
                .walk(frames -> frames.skip(3)
                        .map(frame -> frame.getClassName().replaceFirst(".*[.$]", "") + "." + frame.getMethodName())
                        .filter(OWN::contains)
                        .findFirst());
    }
}
