package workbook.ui.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tools.jackson.jr.ob.JSON;
import workbook.check.why.CallInquiry;
import workbook.check.why.Inquiry;
import workbook.check.why.Stretch;
import workbook.code.source.Source;
import workbook.code.trace.Site;
import workbook.code.trace.Step;
import workbook.code.trace.Trace;
import workbook.code.trace.Value;
import workbook.picture.Panel;
import workbook.scenarios.Outcome;
import workbook.text.BadInput;
import workbook.text.Bundle;
import workbook.text.WriteFailure;
import workbook.ui.report.TraceSentences;
import workbook.ui.report.WhyReport;
import workbook.ui.terminal.Screen;

/** Writes a trace as one page that needs no other file, no server and no network. */
public final class TracePage {
    private static final int LONGEST_VALUE = 300;

    /** Most variables are the same from step to step, so the page holds each value once. */
    private final Map<Value, Integer> values = new LinkedHashMap<>();

    private TracePage() {}

    private record Line(int number, String text) {}

    private record File(int index, String name, List<Line> lines) {}

    /** Lines of code keep their layout, and sentences are broken to fit. */
    private record Paragraph(String text, boolean isCode) {
        static List<Paragraph> of(Consumer<Screen> printing) {
            return workbook.ui.terminal.Page.paragraphs(printing).stream()
                    .map(text -> new Paragraph(text, text.matches("(?s)([ >]|.*\\d \\| ).*")))
                    .toList();
        }
    }

    /** The page that is written unless another is named. */
    public static Path usualFile() {
        return Bundle.home().resolve("target").resolve("why.html");
    }

    /** If this file is our page about that code, it now says that the code passes. Its trace is of code that is gone. */
    public static void noteThatItPasses(Path file, Path code) {
        try {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && Book.start(file).contains(mark(code))) {
                Files.writeString(
                        file,
                        Templates.fill(
                                "why-passes",
                                Map.of(
                                        "name",
                                        code.toString(),
                                        "mark",
                                        mark(code),
                                        "style",
                                        Templates.resource("book.css"))));
            }
        } catch (IOException readOnly) {
            // The verdict on the screen matters more than an old page.
        }
    }

    private static String mark(Path code) {
        return UUID.nameUUIDFromBytes(
                        code.toAbsolutePath().normalize().toString().getBytes(UTF_8))
                .toString();
    }

    /**
     * A file that is in the way is kept under another name, unless it is an earlier page of ours.
     *
     * @param code the file or the folder that has failed
     * @param fix prints what the search has found so far
     */
    public static void write(
            Inquiry inquiry, Stretch stretch, Path code, Consumer<Screen> fix, Path file, Consumer<String> warn) {
        Trace trace = stretch.trace();
        Svg svg = new Svg();
        Map<String, Object> page = new HashMap<>();
        page.put("frames", inquiry.byTheRules().stream().map(svg::draw).toList());
        page.put("papers", svg.papers());
        page.put("name", String.valueOf(code.getFileName()));
        page.put("mark", mark(code));
        page.put("findings", Paragraph.of(screen -> new WhyReport(screen).showFindings(inquiry, stretch)));
        page.put("fix", Paragraph.of(fix));
        // The frames show what was given, so only the pictures of the two results are new.
        List<Panel> given = inquiry instanceof CallInquiry one
                ? one.kata().pictures().given(one.call().method(), one.call().arguments())
                : List.of();
        page.put(
                "panels",
                panels(inquiry).stream().filter(panel -> !given.contains(panel)).toList());
        page.put("focus", TraceSentences.focus(stretch).replaceFirst(":$", "."));
        page.put("cut", TraceSentences.cut(trace).orElse(""));
        page.put(
                "files",
                IntStream.range(0, trace.sources().size())
                        .mapToObj(i -> file(i, trace.sources().get(i)))
                        .toList());
        page.put("run", new TracePage().json(stretch));
        page.put("style", Templates.resource("book.css") + Templates.resource("why.css"));
        page.put("script", Templates.sentences() + Templates.resource("why.js"));
        try {
            if (Files.isDirectory(file)) {
                throw new BadInput(message("book.pageIsAFolder", file));
            }
            Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
            Book.keepIfNotOurs(file, warn);
            Files.write(file, Templates.fill("why", page).getBytes(UTF_8));
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            throw new BadInput(message("book.cannotWritePage", file, failure.cause()) + " "
                    + failure.advice(message("book.nameAnotherPage")));
        }
    }

    private static List<Panel> panels(Inquiry inquiry) {
        if (inquiry.origin() instanceof Inquiry.FromCheck check) {
            return check.fault().isPresent()
                    ? List.of()
                    : check.failed().mismatch().panels();
        }
        return ((Inquiry.FromScenario) inquiry.origin()).failure() instanceof Outcome.Wrong wrong
                ? wrong.mismatch().panels()
                : List.of();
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
        run.put("start", stretch.last().kind() == Step.Kind.THROW ? stretch.to() : stretch.from());
        run.put(
                "sites",
                trace.sites().stream()
                        .map(site -> List.of(
                                site.file(),
                                site.line(),
                                site.methodName(),
                                site.locals(),
                                site.startsLoop() ? trace.linesOf(site).first() : 0,
                                site.isInLambda()
                                        ? "lambda"
                                        : site.isInNamedMethod()
                                                ? "method"
                                                : site.method().equals("<init>") ? "constructor" : "fields"))
                        .toList());
        run.put("steps", trace.steps().stream().map(this::step).toList());
        run.put("values", values.keySet().stream().map(TracePage::value).toList());
        run.put("printed", trace.printed());
        run.put("printedMore", trace.printedMore());
        return JSON.std.asString(run).replace("<", "\\u003c");
    }

    private static List<Object> value(Value value) {
        boolean hasItems = value.kind() != Value.Kind.ARRAY && value.kind() != Value.Kind.MAP;
        return List.of(
                value.text(LONGEST_VALUE),
                value.kind(),
                value.size(),
                value.kind() == Value.Kind.ARRAY ? value.tables() : List.of(),
                hasItems
                        ? value.items().stream()
                                .map(item -> item.text(LONGEST_VALUE))
                                .toList()
                        : value.entries(),
                value.window().stream().toList());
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
