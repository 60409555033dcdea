package workbook.ui.report;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import workbook.check.why.Stretch;
import workbook.code.trace.Step;
import workbook.code.trace.Value;
import workbook.text.Messages;
import workbook.text.TextWidth;

/** Lists the calls of a stretch with their arguments and results, in a given number of rows. */
record CallList(Stretch stretch) {
    private static final int LONGEST_ARGUMENT = 20;
    private static final int DEEPEST_INDENT = 8;
    private static final int FEW_CALLS = 6;

    /** A call, and the index after the last call inside it. One that makes many calls is the busiest, and then a deep one. */
    private record Caller(int index, int end, int busyness) {}

    /** If there are too many, the calls inside the busiest ones are left out, and then those in the middle. */
    List<String> rows(int room) {
        List<Stretch.MethodCall> all = stretch.calls();
        BitSet hidden = new BitSet();
        for (Caller caller : busiestFirst(all)) {
            if (all.size() - hidden.cardinality() > room) {
                hidden.set(caller.index + 1, caller.end);
            }
        }
        List<Stretch.MethodCall> calls = IntStream.range(0, all.size())
                .filter(i -> !hidden.get(i))
                .mapToObj(all::get)
                .toList();
        List<String> rows = calls.stream().map(this::row).collect(Collectors.toCollection(ArrayList::new));
        boolean someUnseen = stretch.steps().stream()
                .skip(1)
                .flatMap(step -> step.leftOutSites().stream())
                .anyMatch(site -> site.startsMethod() && site.isInNamedMethod());
        if (rows.size() > room) {
            rows.subList(room / 2, someUnseen ? rows.size() : rows.size() - (room - 1) / 2)
                    .clear();
            rows.add(room / 2, "  ... " + atLeast(someUnseen, Messages.count(all.size() - rows.size(), "moreCall")));
        } else if (calls.size() < all.size()) {
            rows.add("  "
                    + message(
                            "why.innerCalls", atLeast(someUnseen, Messages.count(all.size() - calls.size(), "call"))));
        } else if (someUnseen) {
            rows.add("  " + message("why.unrecordedCalls"));
        }
        return rows;
    }

    private static String atLeast(boolean mayBeMore, String count) {
        return mayBeMore ? message("why.atLeast", count) : count;
    }

    /** The first call keeps its inner calls. So do those that a crash has cut short, since they lead to its place. */
    private List<Caller> busiestFirst(List<Stretch.MethodCall> all) {
        List<Caller> callers = new ArrayList<>();
        for (int i = stretch.first().kind() == Step.Kind.CALL ? 1 : 0; i < all.size(); i++) {
            int level = all.get(i).level();
            int end = i + 1;
            int direct = 0;
            for (; all.get(i).returned() && end < all.size() && all.get(end).level() > level; end++) {
                direct += all.get(end).level() == level + 1 ? 1 : 0;
            }
            callers.add(new Caller(i, end, direct > FEW_CALLS ? Integer.MAX_VALUE : level));
        }
        callers.sort(Comparator.comparingInt(Caller::busyness).reversed());
        return callers;
    }

    private String row(Stretch.MethodCall call) {
        Step start = call.start();
        String arguments = start.site().locals().stream()
                .filter(name -> !name.equals("this"))
                .map(name -> argument(name, start.variables()))
                .collect(Collectors.joining(", "));
        String written = start.site().method() + "(" + arguments + ")";
        String outcome = call.returned()
                ? call.end()
                        .result()
                        .map(value -> message("why.returned", written, value.text(2 * LONGEST_ARGUMENT)))
                        .orElse(written)
                : message("why.didNotReturn", written);
        return TextWidth.cut("  ".repeat(1 + Math.min(DEEPEST_INDENT, call.level())) + outcome, TextWidth.SCREEN);
    }

    /** A large argument goes by its name, since the pictures show it better. */
    private static String argument(String name, Map<String, Value> variables) {
        // An object of the learner's was recorded as its fields.
        String text = Optional.ofNullable(variables.get(name))
                .map(value -> value.text(LONGEST_ARGUMENT))
                .orElseGet(() -> variables.entrySet().stream()
                        .filter(field -> field.getKey().startsWith(name + "."))
                        .map(field -> field.getValue().text(LONGEST_ARGUMENT))
                        .collect(Collectors.joining(",", name + "{", "}")));
        return text.endsWith("...") || text.endsWith("{}") || text.length() > LONGEST_ARGUMENT + name.length()
                ? name
                : text;
    }
}
