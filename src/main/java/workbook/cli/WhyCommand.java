package workbook.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import workbook.ui.book.TracePage;
import workbook.check.Checked;
import workbook.check.batch.FileChecker;
import workbook.check.Compared;
import workbook.check.Comparison;
import workbook.check.Counterexample;
import workbook.check.Finding;
import workbook.text.BadInput;
import workbook.kata.Kata;
import workbook.text.Bundle;
import workbook.text.TypedPath;
import workbook.practice.FailureFinder;
import workbook.practice.FixTiers;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.code.Verdict;
import workbook.code.sandbox.Workshop;
import workbook.ui.report.CheckReport;
import workbook.ui.report.ComparisonReport;
import workbook.ui.report.FixReport;
import workbook.ui.report.JsonReport;
import workbook.ui.report.NextStepReport;
import workbook.ui.terminal.ProgressLine;
import workbook.ui.terminal.Screen;
import workbook.ui.report.WhyJson;
import workbook.ui.report.WhyReport;
import workbook.check.why.FixSearch;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.check.why.Stretch;

@Command(
        name = "why",
        description = "Show your code at work on its failing case, and look for a fix.",
        footer = {
            "",
            "Each run shows more of the fix: the method, the line, and then the edit.",
            "Example: kata why pillars",
            "Example: kata why Mine.java --against Right.java --html"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields
final class WhyCommand extends BaseCommand {
    @Parameters(
            paramLabel = "FILE|KATA",
            arity = "0..1",
            completionCandidates = KataIds.class,
            description = "A Java file, or a kata that you have started (default: the current one).")
    @Nullable
    String target;

    @Option(names = "--reveal", description = "Show the method, the line and the edit at once.")
    boolean reveal;

    @Option(
            names = "--html",
            paramLabel = "PAGE",
            arity = "0..1",
            description = "Write a page that steps through the run (default: target/why.html).")
    @Nullable
    String html;

    @Mixin
    CheckOptions options;

    /** The same seed each time, so that asking again shows the same case. */
    private long seed;

    private Screen screen;

    @Override
    public Integer call() {
        seed = Objects.requireNonNullElse(options.seed, Practice.SEED);
        screen = context.screen(options.json);
        Optional<Path> page = page();
        try (Workshop workshop = context.workshop();
                ProgressLine progress = new ProgressLine(context.err)) {
            Optional<Path> file = file();
            file.ifPresent(named -> options.findExamples(context, workshop, named));
            Subject subject = file.isEmpty()
                    ? ofKata(workshop, progress)
                    : options.isComparison()
                            ? ofComparison(file.get(), workshop, progress)
                            : ofFile(file.get(), workshop, progress);
            Optional<Stretch> stretch = subject.inquiry.flatMap(Inquiry::trace);
            Optional<SearchResult> result = subject.inquiry.map(inquiry -> explain(inquiry, stretch, page, progress));
            if (options.json) {
                context.out.line(WhyJson.of(subject.json.get(), stretch, result));
            }
            return subject.passed ? Main.FINE : Main.FALLS_SHORT;
        }
    }

    /** What was checked. Without an inquiry there is nothing to trace, and the reason is on the screen already. */
    private record Subject(Optional<Inquiry> inquiry, boolean passed, Supplier<String> json) {}

    private SearchResult explain(
            Inquiry inquiry, Optional<Stretch> stretch, Optional<Path> page, ProgressLine progress) {
        WhyReport report = new WhyReport(screen, context.folder);
        report.showTrace(inquiry, stretch);
        if (page.isPresent() && stretch.isPresent()) {
            TracePage.write(inquiry, stretch.get(), page.get(), context.err::say);
            report.showPage(page.get());
        }
        if (options.save && inquiry.origin() instanceof Inquiry.FromCheck check) {
            save(check.failed().example(), inquiry.file().sources().get(0).file());
        } else if (options.save && inquiry.origin() instanceof Inquiry.FromScenario red) {
            screen.line("Nothing is saved, because a scenario already has this case: "
                    + red.failure().scenario().link());
        }
        FixTiers tiers = new FixTiers(context.practice());
        FixReport fixes = new FixReport(screen, FixReport.Asking.BY_COMMAND);
        SearchResult result = FixSearch.run(inquiry, stretch, tiers.earlier(inquiry.file()), fixes.progress(progress));
        progress.close();
        fixes.show(inquiry, result, 1, reveal || options.json ? SearchResult.Fix.TIERS : tiers.next(result));
        return result;
    }

    private Subject ofFile(Path file, Workshop workshop, ProgressLine progress) {
        FileChecker checker = options.checker(context, workshop, seed);
        Checked checked = checker.named(file, progress::checking);
        progress.close();
        Supplier<String> json = () -> JsonReport.of(checked);
        CheckReport report = new CheckReport(screen, context.folder);
        if (!(checked.finding() instanceof Finding.Failed failed)) {
            report.show(checked);
            return new Subject(Optional.empty(), checked.finding().verdict() == Verdict.PASSED, json);
        }
        report.showVerdict(checked);
        FileChecker.Last last = checker.last().orElseThrow();
        Inquiry.Requirements requirements =
                Inquiry.Requirements.ofKata(failed.example().kata(), last.check());
        return new Subject(Optional.of(Inquiry.of(failed, last.file(), requirements)), false, json);
    }

    private Subject ofComparison(Path file, Workshop workshop, ProgressLine progress) {
        Comparison comparison = options.comparison(context, workshop, file, seed);
        Compared compared = comparison.run(progress::checking);
        progress.close();
        Supplier<String> json = () -> JsonReport.of(compared);
        if (!(compared.checked().finding() instanceof Finding.Failed failed)) {
            new ComparisonReport(screen, context.folder, compared).show();
            return new Subject(Optional.empty(), compared.checked().finding().verdict() == Verdict.PASSED, json);
        }
        new CheckReport(screen, context.folder).showVerdict(compared.checked());
        Inquiry.Requirements requirements = Inquiry.Requirements.ofComparison(comparison.recheck());
        return new Subject(
                Optional.of(Inquiry.of(failed, comparison.compiled().orElseThrow(), requirements)), false, json);
    }

    private Subject ofKata(Workshop workshop, ProgressLine progress) {
        if (options.isComparison() || options.method != null || (options.name != null && target != null)) {
            throw new BadInput(
                    "--against, --examples, --inputs, --kata and --method are for a file. Name a Java file, or leave them out.");
        }
        String name = target != null ? target : options.name;
        Kata<?> kata = name == null ? context.practice().current() : context.kata(name);
        NextStepReport results = new NextStepReport(screen, context.folder);
        NextStep.Tested step = results.requireTested(new NextStepFinder(context.practice(), workshop).find(kata));
        FailureFinder.Found found =
                new FailureFinder(context.practice(), workshop).find(step, seed, progress::checking);
        progress.close();
        if (found.inquiry().isEmpty()) {
            results.showResults(step);
            new WhyReport(screen, context.folder).showNothingToTrace(step);
        } else {
            new WhyReport(screen, context.folder).noteIfNotTraced(step);
        }
        Path file = context.folder.solution(kata);
        return new Subject(
                found.inquiry(),
                found.inquiry().isEmpty() && step.hasNothingRed(),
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
            throw new BadInput("The page's name must end in .html, and \"" + html
                    + "\" does not. If that is your solution or your kata, put it before --html.");
        }
        return Optional.ofNullable(html)
                .map(name -> name.isEmpty() ? Bundle.home().resolve("target").resolve("why.html") : Path.of(name));
    }

    private void save(Counterexample example, Path file) {
        if (example.feature().isEmpty()) {
            screen.line("The input is in " + example.writeToTemporaryFile());
        } else {
            screen.line(
                    "Saved as " + (options.isComparison() ? example.writeBeside(file) : context.folder.add(example)));
        }
    }
}
