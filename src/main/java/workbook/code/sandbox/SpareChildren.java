package workbook.code.sandbox;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Passes a sound child JVM on from one command to the next, as a watch does from save to save. Only a JVM that runs
 * many commands gains from that, so it is off unless the property is set. The tests set it.
 */
final class SpareChildren {
    private static final Map<Child.Launch, Deque<Child>> SPARES = new HashMap<>();

    private SpareChildren() {}

    static synchronized Child takeOrStart(Child.Launch launch, BooleanSupplier abandoned) {
        Child spare = spares(launch).poll();
        return spare != null && spare.isAlive() ? spare.takenOver(abandoned) : Child.start(launch, abandoned);
    }

    /** A spare ends by itself when this JVM does. */
    static synchronized void keepOrClose(Child child) {
        if (Boolean.getBoolean("kata.spareChildren") && child.isIdle()) {
            spares(child.launch).push(child);
        } else {
            child.close();
        }
    }

    private static Deque<Child> spares(Child.Launch launch) {
        return SPARES.computeIfAbsent(launch, added -> new ArrayDeque<>());
    }
}
