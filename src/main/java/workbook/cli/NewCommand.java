package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.catalog.author.Draft;
import workbook.catalog.author.Verifier;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.folder.FolderLink;
import workbook.text.BadInput;
import workbook.ui.jshell.Lesson;
import workbook.ui.report.AuthorReport;
import workbook.ui.report.LimitsReport;

@Command(name = "new")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class NewCommand extends BaseCommand {
    @Parameters(paramLabel = "DIR", descriptionKey = "newDir")
    Path folder;

    @Option(names = "--from", paramLabel = "FILE")
    @Nullable
    Path from;

    @Option(names = "--examples", paramLabel = "FILE")
    @Nullable
    Path examples;

    @Option(names = "--limits", paramLabel = "FILE")
    @Nullable
    Path limits;

    @Option(names = "--method", paramLabel = "NAME")
    @Nullable
    String method;

    @Override
    public Integer call() {
        if (folder.toAbsolutePath()
                .normalize()
                .startsWith(context.folder.root().toAbsolutePath().normalize())) {
            throw new BadInput(message("cli.draftInPracticeFolder", folder));
        }
        if (from == null) {
            withoutReference();
        } else {
            around(from);
        }
        return Main.FINE;
    }

    private void withoutReference() {
        if (examples != null || limits != null || method != null) {
            throw new BadInput(message("cli.optionsNeedFrom"));
        }
        Path readme = Draft.writeWithoutReference(folder);
        new AuthorReport(context.out, context.folder)
                .showWithoutReference(
                        readme,
                        FolderLink.addAll(context.folder, context.catalog).inFolder(folder));
    }

    private void around(Path reference) {
        Draft draft = new Draft(
                folder,
                context.catalog.code(),
                reference,
                Optional.ofNullable(examples),
                Optional.ofNullable(limits),
                Optional.ofNullable(method),
                context.err::say);
        List<Path> files = draft.write();
        Kata kata = FolderLink.addAll(context.folder, context.catalog).inFolder(folder);
        try (Workshop workshop = context.workshop()) {
            new AuthorReport(context.out, context.folder)
                    .showDraft(files, new Verifier(kata, workshop, Lesson::of).verify());
        }
        new LimitsReport(context.out, draft.limits()).showUnread();
    }
}
