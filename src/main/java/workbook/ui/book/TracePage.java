package workbook.ui.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tools.jackson.jr.ob.JSON;
import workbook.check.why.Inquiry;
import workbook.check.why.Stretch;
import workbook.code.source.Source;
import workbook.code.trace.Site;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.picture.Mismatch;
import workbook.text.BadInput;
import workbook.text.WriteFailure;
import workbook.ui.report.TraceSentences;

/** Writes a trace as one page that needs no other file, no server and no network. */
public final class TracePage {
    private static final int LONGEST_VALUE = 300;

    /** Most variables are the same from step to step, so the page holds each value once. */
    private final Map<Value, Integer> values = new LinkedHashMap<>();

    private TracePage() {}

    private record Line(int number, String text) {}

    private record File(int index, String name, List<Line> lines) {}

    /** A file that is in the way is kept under another name, unless it is an earlier page of ours. */
    public static void write(Inquiry inquiry, Stretch stretch, Path file, Consumer<String> warn) {
        Trace trace = stretch.trace();
        Svg svg = new Svg();
        Map<String, Object> page = new HashMap<>();
        page.put("frames", inquiry.byTheRules().stream().map(svg::draw).toList());
        page.put("papers", svg.papers());
        page.put("name", trace.sources().get(0).name());
        page.put("result", result(inquiry));
        page.put("guessed", inquiry.isGuessed());
        page.put("focus", TraceSentences.focus(stretch).replaceFirst(":$", "."));
        page.put(
                "unchanged", stretch.focus() instanceof Stretch.EndlessLoop loop ? TraceSentences.unchanged(loop) : "");
        page.put("cut", TraceSentences.cut(trace).orElse(""));
        page.put(
                "files",
                IntStream.range(0, trace.sources().size())
                        .mapToObj(i -> file(i, trace.sources().get(i)))
                        .toList());
        page.put("run", new TracePage().json(stretch));
        page.put("style", Book.resource("book.css") + Book.resource("why.css"));
        page.put("script", Book.resource("why.js"));
        try {
            if (Files.isDirectory(file)) {
                throw new BadInput(message("book.pageIsAFolder", file));
            }
            Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
            Book.keepIfNotOurs(file, warn);
            Files.write(file, Book.fill("why", page).getBytes(UTF_8));
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("book.cannotWritePage", file, failure.cause()) + " "
                    + failure.advice(message("book.nameAnotherPage")));
        }
    }

    private static Result result(Inquiry inquiry) {
        if (inquiry.origin() instanceof Inquiry.FromScenario red) {
            return Result.of(red.failure(), message("book.yourCode"))
                    .labelled(red.failure().scenario().title());
        }
        Inquiry.FromCheck check = (Inquiry.FromCheck) inquiry.origin();
        String label = message("why.theCase", check.failed().example().summary());
        Mismatch mismatch = check.failed().mismatch();
        return check.fault()
                .map(fault -> Result.plain(Mark.FAILED, label, fault.sentence(), ""))
                .orElseGet(() -> Result.of(mismatch, label));
    }

    private static File file(int index, Source source) {
        List<Line> lines = new ArrayList<>();
        source.text().lines().forEach(text -> lines.add(new Line(lines.size() + 1, text)));
        return new File(index, source.name(), lines);
    }

    /** It stands inside a script element. Without any "<", no text of the learner's can end that element. */
    private String json(Stretch stretch) {
        Trace trace = stretch.trace();
        Map<String, Object> run = new LinkedHashMap<>();
        run.put("start", stretch.from());
        run.put(
                "sites",
                trace.sites().stream()
                        .map(site -> List.of(
                                site.file(),
                                site.line(),
                                site.methodName(),
                                site.locals(),
                                site.startsLoop() ? trace.linesOf(site).first() : 0))
                        .toList());
        run.put("steps", trace.steps().stream().map(this::step).toList());
        run.put(
                "values",
                values.keySet().stream()
                        .map(value -> List.of(value.text(LONGEST_VALUE), value.tables()))
                        .toList());
        run.put("printed", trace.printed());
        run.put("printedMore", trace.printedMore());
        return JSON.std.asString(run).replace("<", "\\u003c");
    }

    private List<Object> step(Step step) {
        Map<String, Integer> variables = new LinkedHashMap<>();
        step.variables().forEach((name, value) -> variables.put(name, id(value)));
        return List.of(
                step.kind().name(),
                step.site().id(),
                step.depth(),
                step.turn(),
                variables,
                step.result().map(this::id).orElse(-1),
                step.leftOut(),
                step.leftOutSites().stream().map(Site::id).toList(),
                step.printed().length());
    }

    private int id(Value value) {
        return values.computeIfAbsent(value, added -> values.size());
    }
}
