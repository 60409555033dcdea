package workbook.code.sandbox;

import java.lang.reflect.Method;
import java.util.StringJoiner;
import workbook.text.Literal;

/** A call to the learner's code, as they would write it, and the end of what it printed. */
public record Call(String text, String printed) {
    private static final int LONGEST_ARGUMENT = 52;

    /** Long arguments go by their names, since the pictures show them better. */
    static String written(Method method, Object[] arguments) {
        StringJoiner text = new StringJoiner(", ", method.getName() + "(", ")");
        for (int i = 0; i < arguments.length; i++) {
            boolean byName = !Literal.fits(arguments[i], LONGEST_ARGUMENT)
                    || arguments[i] instanceof char[][]
                    || arguments[i] instanceof boolean[][];
            text.add(byName ? method.getParameters()[i].getName() : Literal.of(arguments[i]));
        }
        return text.toString();
    }
}
