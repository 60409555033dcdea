package workbook.code.edit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import workbook.code.sandbox.ChildJob;
import workbook.code.sandbox.Classes;
import workbook.code.sandbox.Fuel;
import workbook.code.sandbox.PlainData;
import workbook.code.sandbox.Program;
import workbook.code.sandbox.Silence;
import workbook.text.Literal;

/**
 * Tries a batch of edited solutions on the same calls, inside the child JVM. Each version gets one report.
 *
 * @param toTheEnd whether a version that has failed one call still gets the others
 */
record TrialJob(Classes unedited, List<Classes> versions, List<Expectation.Packed> calls, boolean toTheEnd)
        implements ChildJob<TrialJob.Report> {
    /** Enough for a few passes over the largest array that solutions declare whatever the input is. */
    private static final long LEAST_FUEL = 3_000_000;

    /** An edit may need this many times the work of the solution as it is. */
    private static final int MOST_GROWTH = 5;

    private static final long MOST_FUEL = 30_000_000;
    private static final int LARGE_INPUT = 1_000;
    private static final Duration LEAST_TIME = Duration.ofMillis(250);

    /** A slow version that has passed for this long is worth a whole check, and is spared the other calls. */
    private static final Duration ENOUGH_PASSING = Duration.ofMillis(700);

    /** {@code failed} has the indexes of the calls that went wrong, and {@code ended} says whether all calls ended. */
    record Report(List<Integer> failed, boolean ended) {}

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
        final Expectation.Packed expected;
        long fuel;

        Case(int index, Expectation.Packed expected) {
            this.index = index;
            this.expected = expected;
        }
    }

    @Override
    public void run(ClassLoader classes, Reporter<? super Report> parent) {
        System.setOut(new Silence());
        System.setErr(System.out);
        Program original = new Program(unedited, List.of());
        List<Case> cases = new ArrayList<>();
        calls.forEach(call -> cases.add(new Case(cases.size(), call)));
        for (Classes edited : versions) {
            Program version = new Program(edited, List.of());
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
            parent.report(new Report(failed.stream().sorted().toList(), ending != Ending.OUT_OF_FUEL));
        }
    }

    /** The solution as it is gets measured only when that is needed, since it may itself never end. */
    private static Ending withEnoughFuel(Program version, Case call, Program original) {
        Ending ending = attempt(version, call, Math.max(LEAST_FUEL, call.fuel)).ending;
        if (ending != Ending.OUT_OF_FUEL || call.fuel > 0) {
            return ending;
        }
        Attempt measured = attempt(original, call, MOST_FUEL);
        call.fuel = switch (measured.ending) {
            case RIGHT, WRONG -> LEAST_FUEL + MOST_GROWTH * measured.fuelUsed;
            // An early crash says nothing of the work that is left, and a large input may need much.
            case THREW ->
                Literal.shortened(call.expected.arguments(), LARGE_INPUT).length() < LARGE_INPUT
                        ? LEAST_FUEL
                        : MOST_FUEL;
            case OUT_OF_FUEL -> LEAST_FUEL;
        };
        return attempt(version, call, call.fuel).ending;
    }

    private static Attempt attempt(Program solution, Case call, long fuel) {
        Object[] arguments = PlainData.copy(call.expected.arguments());
        Fuel.fill(fuel, LEAST_TIME.multipliedBy(Math.min(4, fuel / LEAST_FUEL)));
        Ending ending;
        try {
            Object result = solution.call(call.expected.method(), arguments);
            ending = call.expected.isMetBy(result, arguments) ? Ending.RIGHT : Ending.WRONG;
        } catch (ReflectiveOperationException | RuntimeException | Error failed) {
            ending = Ending.THREW;
        }
        return new Attempt(Fuel.left() < 0 ? Ending.OUT_OF_FUEL : ending, fuel - Fuel.left());
    }
}
