package workbook.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.code.source.CompiledBefore;
import workbook.kata.Kata;
import workbook.ui.terminal.Screen;

/** The last step of a launcher's build. It does what learners do most, and Java stores the classes that this needs. */
final class WarmUp {
    private static final List<String> COMMANDS = List.of(
            "check docs/examples/trains/Mine.java --against docs/examples/trains/Right.java --json",
            "why docs/examples/Pillars.java --reveal --lang ko",
            "start cache",
            "test cache");

    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        Screen nowhere = new Screen(new PrintWriter(Writer.nullWriter()));
        try (Catalog catalog = new Catalog(Jvms.OWN)) {
            for (Kata kata : catalog.all()) {
                kata.stepsFile();
                kata.mistakes();
                kata.cases().exampleInput();
            }
            CompiledBefore.store();
            for (String command : COMMANDS) {
                Main.run(
                        (command + " --dir target/warm-up").split(" ", -1),
                        new Context(InputStream.nullInputStream(), nowhere, nowhere, catalog, Jvms.OWN));
            }
        }
    }
}
