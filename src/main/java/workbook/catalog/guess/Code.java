package workbook.catalog.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The body of {@code make} as it is written, and a sentence for each thing that it assumes. */
public final class Code {
    private final StringBuilder lines = new StringBuilder();
    private final List<String> assumptions = new ArrayList<>();

    void declare(String statements, String assumption) {
        lines.append(statements.indent(8));
        assumptions.add(assumption);
    }

    /** Fills an array of any type, item by item. {@code sizes} has an expression for each dimension. */
    void fill(Variable array, List<String> sizes, String item, String assumption) {
        String name = array.name();
        String type = array.type().getSimpleName().replace("[]", "");
        declare(
                sizes.size() == 1
                        ? """
                %snew %s[%s];
                for (int i = 0; i < %4$s.length; i++) %4$s[i] = %5$s;
                """.formatted(array.declaration(), type, sizes.get(0), name, item)
                        : """
                %snew %s[%s][];
                for (int i = 0; i < %4$s.length; i++) {
                    %4$s[i] = new %2$s[%6$s];
                    for (int j = 0; j < %4$s[i].length; j++) %4$s[i][j] = %5$s;
                }
                """.formatted(array.declaration(), type, sizes.get(0), name, item, sizes.get(1)),
                assumption);
    }

    Guess finish(List<Variable> variables, String origin) {
        return new Guess(List.copyOf(assumptions), """
                import workbook.dice.Dice;

                /** Makes legal inputs. Every range includes both its ends. */
                class Inputs {
                    // These limits are guessed from %s. Correct them, and then delete the next line.
                    static final boolean GUESSED = true;

                    Object[] make(Dice dice) {
                %s        return new Object[] {%s};
                    }
                }
                """.formatted(
                        origin, lines, variables.stream().map(Variable::name).collect(Collectors.joining(", "))));
    }
}
