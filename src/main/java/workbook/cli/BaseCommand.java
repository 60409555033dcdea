package workbook.cli;

import java.util.concurrent.Callable;

/** A command. It parses its arguments, calls the other packages, and returns an exit status. */
@SuppressWarnings("NullAway.Init") // Main fills in the field
abstract class BaseCommand implements Callable<Integer> {
    Context context;
}
