package workbook.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import workbook.book.Book;
import workbook.book.Edition;
import workbook.input.Bundle;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.solution.Workshop;

@Command(
        name = "book",
        description = "Run the features, and write them as an illustrated site.",
        footer = {"", "Example: kata book --mine --out my-book"})
final class BookCommand extends BaseCommand {
    @Option(names = "--out", paramLabel = "DIR", description = "The folder to write into (default: target/book).")
    Path out = Bundle.home().resolve("target").resolve("book");

    @Option(names = "--mine", description = "Run your solutions and your scenarios too, in place of the references.")
    boolean mine;

    @Override
    public Integer call() {
        try (Workshop workshop = context.workshop()) {
            Practice practice = context.practice();
            List<Edition> editions = context.catalog.all().stream()
                    .map(kata -> mine
                            ? Edition.ofFile(
                                    kata,
                                    new NextStepFinder(practice, workshop).featuresWithoutSolution(kata),
                                    context.folder.solution(kata),
                                    workshop)
                            : Edition.ofReference(kata))
                    .toList();
            Path index = Book.write(editions, out, context.err::line);
            context.err.line("The book is written. Open this in a browser:");
            context.out.line(index.toAbsolutePath().normalize().toString());
        }
        return Main.FINE;
    }
}
