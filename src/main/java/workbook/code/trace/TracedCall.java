package workbook.code.trace;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One running call of a learner's method, inside the child JVM. {@link TraceProbes} writes the calls to this class. */
public final class TracedCall {
    private final Tracer tracer;
    final @Nullable TracedCall caller;
    final int depth;

    /** The loops that this call is in now, the outermost first. */
    final List<RunningLoop> loops = new ArrayList<>();

    /** Whether this call's steps are wanted. They are not, if it was made from a turn that is left out. */
    boolean wanted;

    /** Whether its start was reported. Its return then is too. */
    boolean announced;

    int site;

    @Nullable
    Object[] locals;

    /** The parameters as they came. The arrays among them show what the method has written to them since. */
    final @Nullable Object[] entryLocals;

    /** A copy of the arguments as they came, if this is one of the kata's methods. */
    Object @Nullable [] arguments;

    /** One loop, from the moment that it was entered. */
    static final class RunningLoop {
        final int head;
        final long firstStep;
        long turns;
        long lastTurnWanted = Trace.MOST_TURNS;

        RunningLoop(int head, long firstStep) {
            this.head = head;
            this.firstStep = firstStep;
        }
    }

    TracedCall(Tracer tracer, @Nullable TracedCall caller, int site, @Nullable Object[] locals) {
        this.tracer = tracer;
        this.caller = caller;
        this.depth = caller == null ? 0 : caller.depth + 1;
        this.wanted = caller == null || caller.isWanted();
        this.site = site;
        this.locals = locals;
        this.entryLocals = locals;
    }

    public static TracedCall enter(int site, @Nullable Object[] locals, Class<?> owner) {
        return Tracer.running().enter(site, locals, owner);
    }

    public void reach(int next, @Nullable Object[] values) {
        site = next;
        locals = values;
        while (!loops.isEmpty() && !tracer.encloses(innermost().head, next)) {
            loops.remove(loops.size() - 1);
        }
        if (tracer.encloses(next, next)) {
            if (loops.isEmpty() || innermost().head != next) {
                loops.add(new RunningLoop(next, tracer.stepsRun()));
            }
            innermost().turns++;
        }
        tracer.reach(this);
    }

    /** A method without a result passes the class {@link Void}. */
    public void leave(@Nullable Object result) {
        tracer.leave(this, result);
    }

    boolean isWanted() {
        for (RunningLoop loop : loops) {
            if (loop.turns > loop.lastTurnWanted) {
                return false;
            }
        }
        return wanted;
    }

    /** The number of the turn that begins at this site, or else 0. */
    long turn() {
        return !loops.isEmpty() && innermost().head == site ? innermost().turns : 0;
    }

    private RunningLoop innermost() {
        return loops.get(loops.size() - 1);
    }
}
