package workbook.text;

import static workbook.text.Messages.message;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An argument, a file or a scenario that cannot be used. It never counts against a solver. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int row;
    private final String brief;

    public BadInput(String message) {
        this(message, 0);
    }

    public BadInput(String message, int row) {
        this(message, row, message, null);
    }

    /** For an error in the code of a kata, which has thrown the {@code cause}. */
    public BadInput(String message, Throwable cause) {
        this(message, 0, message, cause);
    }

    private BadInput(String message, int row, String brief, @Nullable Throwable cause) {
        super(message, cause, false, false); // no stack, which JShell would print
        this.row = row;
        this.brief = brief;
    }

    /** For a problem with a whole file, which a table of files may have to show. */
    public static BadInput withBrief(String message, String brief) {
        return new BadInput(message, 0, brief, null);
    }

    /** The cause in a few words, without advice; or else the whole message. */
    public String brief() {
        return brief;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The line of the picture or table at fault, counting from 1; 0 when it is none in particular. */
    public int row() {
        return row;
    }

    /** Blames whatever {@code reader} refuses on one line of a picture or table. */
    public static <T> T inRow(int row, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInput bad) {
            throw new BadInput(bad.getMessage(), row);
        }
    }

    /** A kata gives {@code what} in English. It is translated only for an error, because a check may run a million times. */
    public static void unlessWithin(int value, int min, int max, String what) {
        if (value < min || value > max) {
            throw new BadInput(message("text.outOfRange", Translations.lookUpFilled(what), min, max, value));
        }
    }

    /** For a step that builds on one that the scenario has left out. */
    public static <T> T unlessGiven(@Nullable T value, String missingStep) {
        if (value == null) {
            throw new BadInput(message("text.earlierStepMissing", missingStep));
        }
        return value;
    }
}
