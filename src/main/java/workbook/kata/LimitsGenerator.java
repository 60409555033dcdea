package workbook.kata;

import static workbook.text.Messages.message;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import workbook.dice.Dropped;
import workbook.dice.limits.InputMaker;
import workbook.dice.limits.Limit;
import workbook.text.BadInput;

/** Makes inputs from lines of limits. No user's code runs for that, so it is done in this JVM. */
public final class LimitsGenerator extends Generator {
    private static final Pattern WORD_IN_CODE = Pattern.compile("\"([^\"\\\\\\s]{2,12})\"");
    private static final int MOST_WORDS = 20;

    private final LimitLines lines;
    private final InputMaker maker;

    /** Some texts are made of the words that stand in quotes in the {@code code}. */
    public LimitsGenerator(LimitLines lines, String code) {
        this.lines = lines;
        this.maker = new InputMaker(
                lines.limits(),
                WORD_IN_CODE
                        .matcher(code)
                        .results()
                        .map(word -> word.group(1))
                        .distinct()
                        .limit(MOST_WORDS)
                        .toList());
    }

    @Override
    public Path file() {
        return lines.file();
    }

    @Override
    public boolean isGuessed() {
        return lines.basis() != LimitLines.Basis.CONFIRMED;
    }

    @Override
    public Optional<LimitLines> limits() {
        return Optional.of(lines);
    }

    @Override
    void checkLimits(Object[] input) {
        if (!isGuessed()) {
            lines.limits().brokenBy(input).ifPresent(broken -> {
                throw new BadInput(message("limits.outside", broken, lines.placeOf(broken)));
            });
        }
    }

    @Override
    synchronized <R> Optional<R> run(Rolling<R> task) {
        try {
            return task.on(maker::make);
        } catch (Dropped always) {
            Limit broken = maker.hardestLimit();
            throw new BadInput(
                    lines.lineNumbers().isEmpty()
                            ? message("limits.cannotBeMetAsRead", broken) + "\n" + lines.howToCorrect()
                            : message("limits.cannotBeMet", lines.placeOf(broken), broken));
        }
    }
}
