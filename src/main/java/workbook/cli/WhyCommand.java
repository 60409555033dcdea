package workbook.cli;

import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.check.CheckedFile;
import workbook.check.Counterexample;
import workbook.check.why.CallInquiry;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.Checks;
import workbook.practice.FailureFinder;
import workbook.practice.FixTiers;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.text.BadInput;
import workbook.text.TextWidth;
import workbook.text.TypedPath;
import workbook.ui.book.TracePage;
import workbook.ui.report.BriefWhy;
import workbook.ui.report.CheckJson;
import workbook.ui.report.CheckReport;
import workbook.ui.report.FixReport;
import workbook.ui.report.NextStepReport;
import workbook.ui.report.WhyJson;
import workbook.ui.report.WhyReport;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;

@Command(name = "why")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class WhyCommand extends BaseCommand {
    /** The verdict, the line about --more, and the next prompt. */
    private static final int OTHER_ROWS = 3;

    @Parameters(
            paramLabel = "FILE|KATA",
            arity = "0..1",
            completionCandidates = KataIds.class,
            descriptionKey = "whyFile")
    @Nullable
    String target;

    @Option(names = "--reveal")
    boolean reveal;

    @Option(names = "--more")
    boolean more;

    @Option(names = "--html", paramLabel = "PAGE", arity = "0..1")
    @Nullable
    String html;

    @Mixin
    CheckOptions options;

    /** The same seed each time, so that asking again shows the same case. */
    private long seed;

    private Screen screen;

    @Override
    public Integer call() {
        seed = Objects.requireNonNullElse(options.seed, Checks.SEED);
        screen = context.screen(options.json);
        Optional<Path> page = page();
        try (Workshop workshop = context.workshop();
                ProgressLine progress = new ProgressLine(context.err)) {
            Subject subject =
                    file().map(file -> ofFile(file, workshop, progress)).orElseGet(() -> ofKata(workshop, progress));
            Optional<Stretch> stretch = subject.inquiry.flatMap(Inquiry::trace);
            Optional<SearchResult> result =
                    subject.inquiry.map(inquiry -> explain(inquiry, stretch, subject.code, page, progress));
            if (subject.passed) {
                TracePage.noteThatItPasses(page.orElse(TracePage.usualFile()), subject.code);
            }
            if (options.json) {
                context.out.line(WhyJson.of(subject.json.get(), stretch, result));
            }
            return subject.passed ? Main.FINE : Main.FALLS_SHORT;
        }
    }

    /** What was checked. Without an inquiry there is nothing to trace, and the reason is on the screen already. */
    private record Subject(
            Path code, Optional<Inquiry> inquiry, boolean passed, Supplier<Map<String, @Nullable Object>> json) {}

    private SearchResult explain(
            Inquiry inquiry, Optional<Stretch> stretch, Path code, Optional<Path> page, ProgressLine progress) {
        WhyReport report = new WhyReport(screen);
        FixTiers tiers = new FixTiers(context.practice());
        Optional<String> earlier = tiers.earlier(inquiry);
        int rowsOfFix = reveal || earlier.isPresent() ? FixReport.ROWS_OF_ALL_TIERS : FixReport.ROWS_OF_FIRST_TIER;
        BriefWhy brief = new BriefWhy(screen, inquiry, stretch, TextWidth.ROWS - OTHER_ROWS - rowsOfFix);
        if (more) {
            report.showInFull(inquiry, stretch);
        } else {
            brief.showBeforeSearch();
        }
        if (page.isPresent() && stretch.isPresent()) {
            TracePage.write(inquiry, stretch.get(), code, any -> {}, page.get(), context.err::say);
        }
        if (options.save && inquiry.origin() instanceof Inquiry.FromCheck check) {
            save(check.failed().example(), inquiry.sources().get(0).file());
        } else if (options.save && inquiry.origin() instanceof Inquiry.FromScenario red) {
            screen.line(message(
                    "cli.caseAlreadyInScenario", red.failure().scenario().link()));
        }
        FixReport fixes = new FixReport(screen, FixReport.Asking.BY_COMMAND);
        SearchResult result = inquiry.search(stretch, earlier, fixes.progress(progress));
        progress.close();
        if (!more) {
            brief.showAfterSearch(result);
        }
        int lastTier = reveal || options.json ? SearchResult.Fix.TIERS : tiers.next(result);
        Consumer<Screen> fix = to -> new FixReport(to, FixReport.Asking.BY_COMMAND).show(inquiry, result, 1, lastTier);
        fix.accept(screen);
        // The page could be read during the search. Now it gets the result too.
        if (page.isPresent() && stretch.isPresent()) {
            TracePage.write(inquiry, stretch.get(), code, fix, page.get(), context.err::say);
            report.showPage(page.get());
        }
        if (!more && page.isEmpty() && stretch.isPresent()) {
            screen.line(Screen.Style.FAINT, message("cli.pointToMore"));
        }
        return result;
    }

    private Subject ofFile(Path file, Workshop workshop, ProgressLine progress) {
        CheckedFile checked = options.check(context, workshop, file, seed, progress);
        CheckReport report = new CheckReport(screen, context.folder, checked);
        checked.failure().ifPresentOrElse(failed -> report.showVerdict(), report::show);
        return new Subject(file, checked.failure().map(CallInquiry::of), checked.passed(), () -> CheckJson.of(checked));
    }

    private Subject ofKata(Workshop workshop, ProgressLine progress) {
        if (options.isComparison() || options.method != null || (options.name != null && target != null)) {
            throw new BadInput(message("cli.optionsNeedAFile"));
        }
        String name = target != null ? target : options.name;
        Kata kata = name == null ? context.practice().current() : context.kata(name);
        NextStepReport results = new NextStepReport(screen, context.folder);
        NextStep.Tested step = results.requireTested(new NextStepFinder(context.practice(), workshop).find(kata));
        FailureFinder.Found found =
                new FailureFinder(context.practice(), workshop).find(step, seed, progress::checking);
        progress.close();
        if (found.inquiry().isEmpty()) {
            results.showResults(step);
            new WhyReport(screen).showNothingToTrace(step);
        }
        Path file = context.folder.work(kata);
        return new Subject(
                file,
                found.inquiry(),
                found.inquiry().isEmpty() && (kata.hasReference() ? step.hasNothingRed() : step.isGreen()),
                () -> WhyJson.ofKata(file, step.run(), found, seed));
    }

    /** It is empty if the command names a kata. */
    private Optional<Path> file() {
        Optional<Path> path = Optional.ofNullable(target).map(TypedPath::find);
        boolean isKata = path.filter(Files::isDirectory).isPresent()
                || (target != null && !target.contains(".") && !Files.exists(path.orElseThrow()));
        return path.filter(any -> !isKata);
    }

    private Optional<Path> page() {
        if (html != null && !html.matches("(?is)|.*\\.html?")) {
            throw new BadInput(message("cli.pageNeedsHtmlEnding", html));
        }
        return Optional.ofNullable(html).map(name -> name.isEmpty() ? TracePage.usualFile() : Path.of(name));
    }

    private void save(Counterexample example, Path file) {
        if (example.feature().isEmpty()) {
            screen.line(message("check.inputFile", example.writeToTemporaryFile()));
        } else {
            screen.line(message(
                    "check.savedAs", options.isComparison() ? example.writeBeside(file) : context.folder.add(example)));
        }
    }
}
