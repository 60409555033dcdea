package workbook.check.why;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import workbook.code.edit.Expectation;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Submission;
import workbook.code.trace.Site;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.kata.Kata;
import workbook.picture.Span;
import workbook.scenarios.Run;
import workbook.text.Literal;
import workbook.text.TextWidth;

/** Picks the part of a trace that matters. It narrows the run only by what was observed. */
record StretchFinder(Inquiry inquiry, Trace trace) {
    private static final int MOST_MOMENTS = 3;

    /** One run of a loop: the steps at which its turns begin, and how many different sites they reach. */
    private record LoopRun(Site head, List<Integer> turns, long breadth) {}

    Stretch find() {
        int last = trace.steps().size() - 1;
        return trace.endlessLoop()
                .flatMap(this::endlessLoop)
                .or(this::differentCall)
                .or(() -> inquiry instanceof CallInquiry one ? lastTurn(one) : Optional.empty())
                .orElseGet(() -> new Stretch(trace, entry(), last, new Stretch.WholeRun(), turnsOfTheMainLoop()));
    }

    /** The object is made before the traced method is called. That counts only if the run ends there. */
    private int entry() {
        return IntStream.range(0, trace.steps().size())
                .filter(i -> step(i).kind() == Step.Kind.CALL
                        && step(i).depth() == 0
                        && step(i).site().isInNamedMethod())
                .findFirst()
                .orElse(0);
    }

    private Optional<Stretch> endlessLoop(Site head) {
        List<Integer> turns = new ArrayList<>();
        for (int i = trace.steps().size() - 1; i >= 0 && turns.size() < Trace.MOST_TURNS; i--) {
            if (step(i).site().equals(head)
                    && step(i).turn() > 0
                    && (turns.isEmpty() || step(i).turn() == step(turns.get(0)).turn() - 1)) {
                turns.add(0, i);
            }
        }
        if (turns.size() < 2) {
            return Optional.empty();
        }
        int end = turns.get(turns.size() - 1);
        Set<String> words = wordsOf(head);
        Map<String, Value> unchanged = new LinkedHashMap<>(step(end).variables());
        unchanged
                .entrySet()
                .removeIf(each -> !words.contains(each.getKey().replaceFirst(".*\\.", ""))
                        || !each.getValue().isWhole()
                        || turns.stream()
                                .anyMatch(turn -> !each.getValue()
                                        .equals(step(turn).variables().get(each.getKey()))));
        int start = turns.get(turns.size() - 2);
        return Optional.of(new Stretch(
                trace,
                start,
                end,
                new Stretch.EndlessLoop(head, step(end).turn(), turns.size(), unchanged),
                List.of(start)));
    }

    private Set<String> wordsOf(Site head) {
        Span lines = trace.linesOf(head);
        return trace.sources()
                .get(head.file())
                .text()
                .lines()
                .limit(lines.last())
                .skip(lines.first() - 1L)
                .flatMap(line -> Stream.of(line.split("\\P{javaJavaIdentifierPart}+")))
                .collect(Collectors.toSet());
    }

    /** Calls are compared as they return, so an inner one that differs comes before the one around it. */
    private Optional<Stretch> differentCall() {
        return IntStream.range(0, trace.steps().size())
                .filter(i -> step(i).depth() > 0 || inquiry instanceof TestInquiry)
                .boxed()
                .flatMap(i -> step(i).exact().stream()
                        .flatMap(theirs -> Stream.of(inquiry.kata().methods().getMethods())
                                .filter(method ->
                                        method.getName().equals(step(i).site().method()))
                                .flatMap(method ->
                                        Expectation.by(inquiry.kata().reference(), method, theirs.before()).stream())
                                .filter(right -> !right.isMetBy(theirs.result(), theirs.after()))
                                .map(right -> new Stretch(
                                        trace,
                                        trace.startOfCall(i),
                                        i,
                                        new Stretch.DifferentCall(right, theirs),
                                        List.of(trace.startOfCall(i))))))
                .findFirst();
    }

    /** The stretch goes on to the end of the run, because the fault may be in how the answer is put together. */
    private Optional<Stretch> lastTurn(CallInquiry failing) {
        Kata kata = inquiry.kata();
        List<Object[]> beginnings = failing.call().method().equals(kata.solution())
                ? kata.cases().beginnings(failing.call().arguments())
                : List.of();
        int commands = beginnings.size() + 1;
        if (commands == 1 || commands > Trace.MOST_TURNS || !isRightOn(failing.file(), beginnings.get(commands - 2))) {
            return Optional.empty();
        }
        return loopRuns().stream()
                .filter(run -> run.turns.size() == commands && readsTheCommands(run, failing))
                .max(Comparator.comparingLong(LoopRun::breadth))
                .map(run -> new Stretch(
                        trace,
                        run.turns.get(commands - 1),
                        trace.steps().size() - 1,
                        new Stretch.LastTurn(run.head, commands),
                        List.of(run.turns.get(commands - 1))));
    }

    /** Another loop may take as many turns by chance. So this one must name the list, or hold its last row in a variable. */
    private boolean readsTheCommands(LoopRun run, CallInquiry failing) {
        Step entry = step(entry());
        Set<String> lastRows = Stream.of(failing.call().arguments())
                .flatMap(list ->
                        list instanceof Object[] rows ? Stream.of(Literal.of(rows[rows.length - 1])) : Stream.empty())
                .collect(Collectors.toSet());
        int lastTurn = run.turns.get(run.turns.size() - 1);
        return entry.site().locals().stream()
                        .filter(wordsOf(run.head)::contains)
                        .map(entry.variables()::get)
                        .anyMatch(value -> value != null && !value.isSingle())
                || trace.steps().subList(lastTurn, trace.steps().size()).stream()
                        .takeWhile(step -> isInLoop(step(lastTurn), step))
                        .flatMap(step -> step.variables().values().stream())
                        .anyMatch(value -> lastRows.contains(value.text(TextWidth.SCREEN)));
    }

    private boolean isRightOn(Submission file, Object[] input) {
        Answer right = inquiry.kata().rightAnswer(input);
        return file.answer(input, Run.LIMIT, true).isLike(right);
    }

    /** The main loop is the one that reaches the most code. Its turns are the rounds of a game, for example. */
    private List<Integer> turnsOfTheMainLoop() {
        List<Integer> turns = loopRuns().stream()
                .max(Comparator.comparingLong(LoopRun::breadth))
                .map(LoopRun::turns)
                .orElse(List.of(entry()));
        return turns.size() <= MOST_MOMENTS ? turns : List.of(turns.get(0), turns.get(turns.size() - 1));
    }

    /** The loops that are inside no other, in this call or in those around it. */
    private List<LoopRun> loopRuns() {
        List<LoopRun> runs = new ArrayList<>();
        int next = entry();
        while (next < trace.steps().size()) {
            int start = next++;
            if (step(start).turn() == 1) {
                List<Integer> turns = new ArrayList<>(List.of(start));
                for (; next < trace.steps().size() && isInLoop(step(start), step(next)); next++) {
                    if (step(next).turn() > 0 && isSamePlace(step(start), step(next))) {
                        turns.add(next);
                    }
                }
                int last = turns.get(turns.size() - 1);
                // The last visit to a loop's start is no turn, if the loop's test has only ended it.
                if (next < trace.steps().size()
                        && IntStream.range(last + 1, next)
                                .allMatch(i -> step(i).depth() > step(start).depth())) {
                    turns.remove(turns.size() - 1);
                }
                if (!turns.isEmpty()) {
                    runs.add(new LoopRun(
                            step(start).site(),
                            turns,
                            trace.reached(start, next - 1).distinct().count()));
                }
            }
        }
        return runs;
    }

    private static boolean isInLoop(Step head, Step step) {
        return step.depth() > head.depth()
                || (step.depth() == head.depth() && head.site().encloses(step.site()));
    }

    private static boolean isSamePlace(Step one, Step other) {
        return one.depth() == other.depth() && one.site().equals(other.site());
    }

    private Step step(int index) {
        return trace.steps().get(index);
    }
}
