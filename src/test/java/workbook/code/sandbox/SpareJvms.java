package workbook.code.sandbox;

import java.time.Duration;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.UnaryOperator;

/** Passes a sound child JVM on from one test to the next, as a watch does from save to save. */
public record SpareJvms(UnaryOperator<Duration> time) implements Jvms {
    public static final Jvms WITH_FULL_TIME = new SpareJvms(UnaryOperator.identity());
    private static final Map<Child.Launch, Deque<Child>> SPARES = new ConcurrentHashMap<>();

    @Override
    public Child start(Child.Launch launch) {
        Child spare = spares(launch).poll();
        return spare != null && spare.isAlive() ? spare : Child.start(launch);
    }

    /** A spare ends by itself when this JVM does. */
    @Override
    public void release(Child child) {
        spares(child.launch).push(child);
    }

    @Override
    public Duration timeAllowed(Duration statedLimit) {
        return time.apply(statedLimit);
    }

    private static Deque<Child> spares(Child.Launch launch) {
        return SPARES.computeIfAbsent(launch, added -> new ConcurrentLinkedDeque<>());
    }
}
