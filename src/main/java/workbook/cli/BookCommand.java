package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.code.sandbox.Workshop;
import workbook.kata.Hints;
import workbook.kata.Kata;
import workbook.text.Bundle;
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
        try (Workshop workshop = context.workshop()) {
            Path index = mine
                    ? Book.writeYours(
                            context.forEachKata(kata -> Progress.of(sound(kata), context.practice(), workshop)),
                            context.folder,
                            out,
                            context.err::line)
                    : Book.write(context.forEachKata(kata -> Edition.ofReference(sound(kata))), out, context.err::line);
            context.err.line(message("cli.bookIsWritten"));
            context.out.line(index.toAbsolutePath().normalize().toString());
        }
        return Main.FINE;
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
