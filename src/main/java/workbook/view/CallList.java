package workbook.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import workbook.contract.Panel;
import workbook.contract.Prose;
import workbook.contract.TextWidth;
import workbook.trace.Step;
import workbook.trace.Value;
import workbook.why.Stretch;

/** Lists the calls of a stretch with their arguments and results, in a given number of rows. */
record CallList(Stretch stretch) {
    private static final int LONGEST_ARGUMENT = 20;
    private static final int DEEPEST_INDENT = 8;

    /** If there are too many, the deepest calls are left out, and then those in the middle. */
    List<String> rows(int room) {
        List<Stretch.MethodCall> all = stretch.calls();
        int deepest = all.stream().mapToInt(Stretch.MethodCall::level).max().orElse(0);
        int lowest = stretch.first().kind() == Step.Kind.CALL ? 1 : 0;
        List<Stretch.MethodCall> calls = all;
        // The calls that a crash or a stop has cut short always stay, since they lead to the place.
        for (int level = Math.min(deepest, room) - 1; calls.size() > room && level >= lowest; level--) {
            int most = level;
            calls = all.stream()
                    .filter(call -> call.level() <= most || !call.returned())
                    .toList();
        }
        List<String> rows = calls.stream().map(this::row).collect(Collectors.toCollection(ArrayList::new));
        if (rows.size() > room) {
            rows.subList(room / 2, rows.size() - (room - 1) / 2).clear();
            rows.add(room / 2, "  ... " + Prose.count(all.size() - rows.size(), "more call"));
        } else if (calls.size() < all.size()) {
            rows.add("  ... and " + Prose.count(all.size() - calls.size(), "call") + " inside these");
        }
        return rows;
    }

    private String row(Stretch.MethodCall call) {
        Step start = call.start();
        String arguments = start.site().locals().stream()
                .filter(name -> !name.equals("this"))
                .map(name -> argument(name, start.variables().get(name)))
                .collect(Collectors.joining(", "));
        String outcome = call.returned()
                ? call.end().result().map(value -> " returned " + result(value)).orElse("")
                : " did not return";
        return TextWidth.cut(
                "  ".repeat(1 + Math.min(DEEPEST_INDENT, call.level()))
                        + start.site().method() + "(" + arguments + ")" + outcome,
                Panel.SCREEN);
    }

    /** A large argument goes by its name, since the pictures show it better. */
    private static String argument(String name, @Nullable Value value) {
        return value == null || value.text(LONGEST_ARGUMENT).endsWith("...") ? name : value.text(LONGEST_ARGUMENT);
    }

    private static String result(Value value) {
        return value.text(2 * LONGEST_ARGUMENT);
    }
}
