package workbook.catalog.author;

import static java.util.Objects.requireNonNull;
import static workbook.text.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.catalog.AnyPuzzle;
import workbook.catalog.ExampleFile;
import workbook.catalog.JudgesImports;
import workbook.catalog.LimitsFile;
import workbook.catalog.SolvingMethod;
import workbook.catalog.StatementFile;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.KataCode;
import workbook.code.source.Declaration;
import workbook.code.source.JavaFile;
import workbook.code.source.Source;
import workbook.kata.Input;
import workbook.kata.KataFiles;
import workbook.kata.LimitLines;
import workbook.kata.LimitsGenerator;
import workbook.kata.PlainScenario;
import workbook.kata.parts.Family;
import workbook.scenarios.StepTranslator;
import workbook.text.BadInput;
import workbook.text.Folder;
import workbook.text.Keyword;
import workbook.text.Literal;
import workbook.text.TextFile;
import workbook.text.TextWidth;
import workbook.text.table.ExampleTable;

/** Writes a kata folder around a trusted solution. Of the puzzle's page it takes only the title, the link, the limits and the examples. */
public final class Draft {
    private static final int MADE_EXAMPLES = 3;
    private static final int MOST_TRIES = 50;
    private static final Pattern HUB_TITLE = Pattern.compile("(?m)\\A\\s*# \\[[^]]*] (.+?) - \\d+ *$");
    private static final Pattern LINK =
            Pattern.compile("https://(?:school\\.)?programmers\\.co\\.kr/learn/courses/30/lessons/\\d+");

    private final Path folder;

    private final JavaFile source;
    private final Declaration theirs;
    private final AnyPuzzle puzzle;
    private final ExampleFile examples;
    private final LimitLines limits;
    private final String limitsText;

    /** Throws {@link BadInput} if the trusted file cannot be used, or fails an example. */
    public Draft(
            Path folder,
            KataCode code,
            Path from,
            Optional<Path> exampleFile,
            Optional<Path> limitsFile,
            Optional<String> method,
            Consumer<String> warn) {
        this.folder = folder;

        source = code.parse(JudgesImports.of(exampleFile, List.of(from)).read(from));
        theirs = SolvingMethod.defining(source, method);
        puzzle = new AnyPuzzle(SolvingMethod.asSolution(theirs, theirs.result()));

        examples = ExampleFile.find(exampleFile, List.of(from), puzzle, warn);
        puzzle.trust(code, List.of(source), method, examples.rows());
        Optional<StatementFile> page = StatementFile.first(
                Stream.concat(examples.file().stream(), ExampleFile.readmeBeside(from).stream()), puzzle.solution());
        Optional<String> given = limitsFile.map(file -> TextFile.read(file));
        limits = given.map(text -> LimitsFile.read(limitsFile.orElseThrow(), text, puzzle.solution()))
                .orElseGet(() -> StatementFile.limits(
                        page, puzzle.solution(), examples, source.source().text()));
        limitsText = given.orElseGet(() -> LimitsFile.draft(limits, false));
    }

    /** Such a kata needs only a README. Returns that file. */
    public static Path writeWithoutReference(Path folder) {
        Stream.concat(Folder.withEnding(folder, ".java").stream(), Stream.of(folder.resolve(LimitsFile.NAME)))
                .filter(Files::exists)
                .findFirst()
                .ifPresent(code -> {
                    throw new BadInput(message("catalog.alreadyExists", code));
                });
        NewFiles.write(
                folder,
                Map.of(
                        "README.md",
                        message(
                                "catalog.readmeWithoutReference",
                                folder.toAbsolutePath().normalize().getFileName())));
        return folder.resolve("README.md");
    }

    public LimitLines limits() {
        return limits;
    }

    /** Writes nothing if one of the files is there already. Returns the files that it wrote. */
    public List<Path> write() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("README.md", readme());
        files.put("Solution.java", starter());
        files.put(KataFiles.REFERENCE, reference());
        files.put(LimitsFile.NAME, limitsText);
        files.put("examples.feature", feature());
        NewFiles.write(folder, files);
        return files.keySet().stream().map(folder::resolve).toList();
    }

    private String readme() {
        String page = examples.file().map(file -> TextFile.read(file)).orElse("");
        String title = HUB_TITLE
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
        String link = LINK.matcher(page)
                .results()
                .map(found -> "\n" + message("catalog.draftCredit", found.group()) + "\n")
                .findFirst()
                .orElse("");
        return message("catalog.draftReadme", title, Declaration.of(puzzle.solution()), link);
    }

    private String starter() {
        return """
                import java.util.*;

                class Solution {

                    public %s {
                        throw new UnsupportedOperationException("write me");
                    }
                }
                """.formatted(Declaration.of(puzzle.solution()));
    }

    /** The class gets a name of its own, so that it can lie beside the starter and a wrong solution can extend it. */
    private String reference() {
        List<Source.Edit> edits = new ArrayList<>(List.of(new Source.Edit(source.packageLine(), "")));
        if (!theirs.name().equals("solution")) {
            edits.add(callAsSolution());
        }
        String text = source.source().with(edits).text().strip() + "\n";
        return text.matches("(?s).*\\bReference\\b.*") ? text : renamed(text, theirs.owner(), "Reference");
    }

    /** The trusted method keeps its name, since the file may call other methods that have the same one. */
    private Source.Edit callAsSolution() {
        JavaFile.Member method = source.members().stream()
                .filter(member -> member.declaration().equals(Optional.of(theirs)))
                .findFirst()
                .orElseThrow();
        boolean hasThrows = source.text(
                        new JavaFile.Range(method.range().start(), method.body().start()))
                .contains("throws ");
        return Source.Edit.insert(
                method.range().end(),
                "\n\n    public %s%s {\n        return %s(%s);\n    }"
                        .formatted(
                                SolvingMethod.asSolution(theirs, theirs.result()),
                                hasThrows ? " throws Exception" : "",
                                theirs.name(),
                                String.join(", ", theirs.parameterNames())));
    }

    /** Leaves comments, strings and characters as they are. */
    private static String renamed(String text, String name, String newName) {
        String part = "\\p{javaJavaIdentifierPart}";
        return Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|(?<!"
                        + part + ")(?<![a-z]\\.)(" + Pattern.quote(name) + ")(?!" + part + ")")
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(found.group(1) == null ? found.group() : newName));
    }

    private String feature() {
        boolean areGiven = examples.file().isPresent();
        List<ExampleTable.Row> rows = areGiven ? examples.rows() : madeExamples();
        StringBuilder text = new StringBuilder(
                        Keyword.fileHeader() + Keyword.FEATURE.heading(message("catalog.draftFeature")) + "\n")
                .append(areGiven ? "\n  @official\n" : "  " + message("catalog.draftAnswersNote") + "\n")
                .append(Keyword.RULE.heading(message("catalog.draftRule")).indent(2));
        for (int i = 0; i < rows.size(); i++) {
            text.append('\n')
                    .append(Keyword.SCENARIO
                            .heading(message("catalog.draftScenario", i + 1))
                            .indent(4))
                    .append(new StepTranslator(puzzle)
                            .steps(PlainScenario.steps(
                                    puzzle.solution(),
                                    rows.get(i).input(),
                                    Answer.of(rows.get(i).answer())))
                            .indent(6));
        }
        return text.toString();
    }

    /** Small inputs with different answers. */
    private List<ExampleTable.Row> madeExamples() {
        puzzle.takeInputsFrom(
                ExampleFile.NONE,
                Optional.of(new LimitsGenerator(limits, source.source().text())));
        Family tiny = puzzle.cases().families().get(0);
        Random random = new Random(1);
        Map<String, ExampleTable.Row> byAnswer = new LinkedHashMap<>();
        for (int tries = 0; tries < MOST_TRIES && byAnswer.size() < MADE_EXAMPLES; tries++) {
            Object[] input = tiny.generator().apply(random);
            if (puzzle.oracle().canAnswer(new Input(puzzle, input))) {
                Object answer = requireNonNull(puzzle.reference().call(puzzle.solution(), input));
                if (Literal.of(answer).length() <= TextWidth.SCREEN) {
                    byAnswer.putIfAbsent(Literal.of(answer), new ExampleTable.Row("", input, answer));
                }
            }
        }
        if (byAnswer.isEmpty()) {
            throw new BadInput(message("catalog.noShortAnswer", source.file()));
        }
        return List.copyOf(byAnswer.values());
    }
}
