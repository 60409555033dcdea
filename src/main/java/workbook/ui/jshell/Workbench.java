package workbook.ui.jshell;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.Fault;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;
import workbook.text.BadInput;
import workbook.text.Literal;
import workbook.ui.report.FailureReport;
import workbook.ui.terminal.Screen;
import workbook.ui.terminal.Screen.Style;

/** The helpers at the prompt that work on the learner's own code: the typed methods, and their class. */
public final class Workbench {
    private static final int LONGEST_VALUE = 200;

    private final Kata kata;
    private final PracticeFolder folder;
    private final PracticeFileSolver mine;
    private final Screen screen;

    Workbench(Kata kata, PracticeFolder folder, PracticeFileSolver mine, Screen screen) {
        this.kata = kata;
        this.folder = folder;
        this.mine = mine;
        this.screen = screen;
    }

    /** Tests one typed method, or else all. The learner's own scenarios come first, as in watch. */
    public void test(Optional<String> method) {
        saying(() -> {
            List<FeatureFile> features = new ArrayList<>();
            try {
                features.addAll(FeatureFile.in(folder.of(kata), kata));
            } catch (BadInput error) {
                screen.say(message("jshell.ownScenariosLeftOut") + " " + error.getMessage());
            }
            features.addAll(FeatureFile.of(kata));
            new TypedMethodTester(kata, typed(), mine.workshop(), screen).test(method, features);
        });
    }

    public void keep(String method) {
        saying(() -> new MethodKeeper(kata, folder, typed(), mine.workshop(), screen).keep(method));
    }

    public @Nullable Object call(String method, Object @Nullable [] given) {
        if (given == null) {
            throw new BadInput(message("jshell.onlyArgumentIsNull", method));
        }
        return mine.callByName(method, Stream.of(given).map(JshellRuntime::raw).toArray());
    }

    public @Nullable Object field(String name) {
        Map<String, @Nullable Object> fields = mine.fields();
        if (!fields.containsKey(name)) {
            throw new BadInput(message("jshell.noSuchField", name));
        }
        return fields.get(name);
    }

    public void drawFields() {
        saying(() -> draw(new ArrayList<>(mine.fields().entrySet())));
    }

    /** Some pictures take two arrays, such as pillars and beams. So an array without a picture is tried with the next. */
    private void draw(List<Map.Entry<String, @Nullable Object>> fields) {
        if (fields.isEmpty()) {
            screen.line(message("jshell.noFields"));
        }
        while (!fields.isEmpty()) {
            boolean paired = picture(fields.subList(0, 1)).isEmpty()
                    && fields.size() > 1
                    && picture(fields.subList(0, 2)).isPresent();
            List<Map.Entry<String, @Nullable Object>> shown = fields.subList(0, paired ? 2 : 1);
            String names = shown.stream()
                    .map(Map.Entry::getKey)
                    .reduce((one, other) -> message("text.and", one, other))
                    .orElseThrow();
            Optional<String> picture = picture(shown);
            screen.line(
                    picture.isPresent()
                            ? names + ":"
                            : names + " = " + text(shown.get(0).getValue()));
            picture.ifPresent(screen::pictures);
            shown.clear();
        }
    }

    /** A list or an object arrives as its text, so no text gets quotes. */
    private static String text(@Nullable Object value) {
        return value instanceof String text
                ? Literal.cut(text, LONGEST_VALUE)
                : Literal.shortened(value, LONGEST_VALUE);
    }

    private Optional<String> picture(List<Map.Entry<String, @Nullable Object>> fields) {
        List<Object> arrays = fields.stream()
                .flatMap(field -> Stream.ofNullable(field.getValue()))
                .filter(value -> value.getClass().isArray())
                .toList();
        try {
            return arrays.size() == fields.size() ? Optional.of(kata.pictures().draw(arrays)) : Optional.empty();
        } catch (BadInput notOfThisKata) {
            return Optional.empty();
        }
    }

    /** These helpers give no value, so trouble is a sentence and not an exception. */
    private void saying(Runnable work) {
        try {
            work.run();
        } catch (BadInput problem) {
            screen.say(Style.YELLOW, problem.getMessage());
        } catch (Fault fault) {
            new FailureReport(screen).show(fault);
        }
    }

    private TypedCode typed() {
        return TypedCode.read().orElseThrow(() -> new BadInput(message("jshell.cannotReadSnippets", kata.id())));
    }
}
