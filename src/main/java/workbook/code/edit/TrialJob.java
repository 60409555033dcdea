package workbook.code.edit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import workbook.text.Literal;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Fuel;
import workbook.code.sandbox.ProbedSolution;

/** Tries a batch of edited solutions on the same calls, inside the child JVM. */
final class TrialJob implements ChildJob {
    /** Enough for a few passes over the largest array that solutions declare whatever the input is. */
    private static final long LEAST_FUEL = 3_000_000;

    /** An edit may need this many times the work of the solution as it is. */
    private static final int MOST_GROWTH = 5;

    private static final long MOST_FUEL = 30_000_000;
    private static final int LARGE_INPUT = 1_000;
    private static final Duration LEAST_TIME = Duration.ofMillis(250);

    /** A slow version that has passed for this long is worth a whole check, and is spared the other calls. */
    private static final Duration ENOUGH_PASSING = Duration.ofMillis(700);

    private enum Ending {
        RIGHT,
        WRONG,
        THREW,
        OUT_OF_FUEL
    }

    private record Attempt(Ending ending, long fuelUsed) {}

    /** One call, with the fuel that it gets. That is 0 until it has been measured. */
    private static final class Case {
        final int index;
        final Object[] fields;
        long fuel;

        Case(int index, Object[] fields) {
            this.index = index;
            this.fields = fields;
        }
    }

    /**
     * The arguments are the solution as it is, its edited versions, the {@link Expectation}s, and whether to go on after
     * a failure. Each version gets one report: the indexes of the calls that it fails, and whether all its calls ended.
     */
    @Override
    public void run(ClassLoader classes, List<Object> arguments, Reporter parent) {
        ProbedSolution.silence();
        ProbedSolution original = new ProbedSolution((Object[]) arguments.get(0));
        List<Case> cases = new ArrayList<>();
        for (Object fields : (Object[]) arguments.get(2)) {
            cases.add(new Case(cases.size(), (Object[]) fields));
        }
        boolean toTheEnd = (boolean) arguments.get(3);
        for (Object packed : (Object[]) arguments.get(1)) {
            ProbedSolution version = new ProbedSolution((Object[]) packed);
            List<Integer> failed = new ArrayList<>();
            long start = System.nanoTime();
            Ending ending = Ending.RIGHT;
            for (int i = 0; i < cases.size() && ending != Ending.OUT_OF_FUEL; i++) {
                if (!toTheEnd && i > 0 && (!failed.isEmpty() || System.nanoTime() - start > ENOUGH_PASSING.toNanos())) {
                    break;
                }
                ending = withEnoughFuel(version, cases.get(i), original);
                if (ending != Ending.RIGHT) {
                    failed.add(cases.get(i).index);
                    // A call that has stopped one version is likely to stop the next. The first is always the best.
                    cases.add(Math.min(i, 1), cases.remove(i));
                }
            }
            parent.report(failed.stream().mapToInt(Integer::intValue).toArray(), ending != Ending.OUT_OF_FUEL);
        }
    }

    /** The solution as it is gets measured only when that is needed, since it may itself never end. */
    private static Ending withEnoughFuel(ProbedSolution version, Case call, ProbedSolution original) {
        Ending ending = attempt(version, call, Math.max(LEAST_FUEL, call.fuel)).ending;
        if (ending != Ending.OUT_OF_FUEL || call.fuel > 0) {
            return ending;
        }
        Attempt measured = attempt(original, call, MOST_FUEL);
        call.fuel = switch (measured.ending) {
            case RIGHT, WRONG -> LEAST_FUEL + MOST_GROWTH * measured.fuelUsed;
            // An early crash says nothing of the work that is left, and a large input may need much.
            case THREW ->
                Literal.shortened(call.fields[1], LARGE_INPUT).length() < LARGE_INPUT ? LEAST_FUEL : MOST_FUEL;
            case OUT_OF_FUEL -> LEAST_FUEL;
        };
        return attempt(version, call, call.fuel).ending;
    }

    private static Attempt attempt(ProbedSolution solution, Case call, long fuel) {
        Object[] arguments = ChildJob.copy((Object[]) call.fields[1]);
        Fuel.fill(fuel, LEAST_TIME.multipliedBy(Math.min(4, fuel / LEAST_FUEL)));
        Ending ending;
        try {
            Object result = solution.call((String[]) call.fields[0], arguments);
            ending = Expectation.isMet(call.fields[2], (Object[]) call.fields[3], result, arguments)
                    ? Ending.RIGHT
                    : Ending.WRONG;
        } catch (ReflectiveOperationException | RuntimeException | Error failed) {
            ending = Ending.THREW;
        }
        return new Attempt(Fuel.left() < 0 ? Ending.OUT_OF_FUEL : ending, fuel - Fuel.left());
    }
}
