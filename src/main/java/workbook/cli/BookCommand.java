package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.sandbox.Workshop;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.text.Bundle;
import workbook.text.Language;
import workbook.ui.book.Book;
import workbook.ui.book.Edition;
import workbook.ui.book.Progress;

@Command(name = "book")
final class BookCommand extends BaseCommand {
    @Option(names = "--out", paramLabel = "DIR")
    Path out = Bundle.home().resolve("target").resolve("book");

    @Option(names = "--mine")
    boolean mine;

    @Parameters(paramLabel = "KATA", completionCandidates = KataIds.class, descriptionKey = "bookKata")
    List<String> folders = new ArrayList<>();

    @Override
    public Integer call() {
        folders.forEach(context::kata);
        Path index = write(context.err::say);
        for (Language other : Language.values()) {
            if (other != Language.current()) {
                other.during(() -> write(warning -> {}));
            }
        }
        context.err.line(message("cli.bookIsWritten"));
        context.out.line(index.toAbsolutePath().normalize().toString());
        return Main.FINE;
    }

    /** Writes the pages in the current language, and returns the first. {@code warn} gets the warnings that every language would repeat. */
    private Path write(Consumer<String> warn) {
        try (Workshop workshop = context.workshop()) {
            if (!mine) {
                return Book.write(
                        context.forEachKata(kata -> Edition.ofReference(sound(kata)), warn), out, context.err::line);
            }
            List<Progress> katas =
                    context.forEachKata(kata -> Progress.of(sound(kata), context.practice(), workshop), warn);
            Book.whyEmpty(katas, context.folder).ifPresent(warn);
            return Book.writeYours(katas, context.folder, out, context.err::line);
        }
    }

    /** Reads the files that a page needs. An error in one of them then leaves out only this kata. */
    private static Kata sound(Kata kata) {
        if (kata.hasReference()) {
            kata.reference();
        }
        kata.mistakes();
        kata.files().readmeText();
        Hints.of(kata);
        return kata;
    }
}
