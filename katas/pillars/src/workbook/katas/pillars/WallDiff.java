package workbook.katas.pillars;

import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import workbook.picture.Figure;
import workbook.picture.Figure.Look;
import workbook.picture.Mismatch;
import workbook.picture.Panel;

/** Explains how a solver's wall differs from the expected one. */
final class WallDiff {
    private static final int JOINTS_ACROSS = 6;
    private static final int JOINTS_UP = 4;

    private WallDiff() {}

    static boolean same(List<Part> these, List<Part> those) {
        return Set.copyOf(these).equals(Set.copyOf(those));
    }

    /**
     * Finds by halving a command before which the solver is right and after which it is wrong. That is easier to
     * follow than the end of a long list, and shows when the fault lies in putting up the given wall.
     */
    static Optional<Mismatch> atOneCommand(Site site, int givenCommands, Methods solver) {
        int right = 0;
        int wrong = site.commands().size();
        while (wrong - right > 1) {
            int middle = (right + wrong) / 2;
            if (same(site.wallAfter(middle).parts(), site.answerAfter(middle, solver))) {
                right = middle;
            } else {
                wrong = middle;
            }
        }
        // Called once more, so that the call and the printed text on screen belong to this picture.
        List<Part> actual = site.answerAfter(wrong, solver);
        List<Part> expected = site.wallAfter(wrong).parts();
        return same(expected, actual)
                ? Optional.empty()
                : Optional.of(of(place(site, givenCommands, wrong), site.wallAfter(right), expected, actual));
    }

    static Mismatch of(String opening, Wall before, List<Part> expected, List<Part> actual) {
        List<Part> missing = minus(expected, actual);
        List<Part> extra = minus(actual, expected);
        List<Part> marked = plus(missing, extra);
        WallPicture whole = WallPicture.framing(plus(before.parts(), plus(expected, actual)));
        WallPicture window = whole.around(marked.get(0), whole.xs().last() < 10 ? JOINTS_ACROSS : 5, JOINTS_UP);

        List<Part> floating = new Wall(before.n, actual)
                .floating().stream().filter(window::shows).toList();
        List<String> sentences = new ArrayList<>();
        if (!missing.isEmpty()) {
            sentences.add(say("Your answer lacks %s.", some(missing)));
        }
        if (!extra.isEmpty()) {
            sentences.add(say("Your answer should not have %s.", some(extra)));
        }
        if (!floating.isEmpty()) {
            sentences.add(
                    floating.equals(extra)
                            ? say("It has no support.")
                            : say("That leaves %s floating.", some(floating)));
        }

        return Mismatch.drawn(
                        opening + String.join("\n", sentences) + window.croppedFrom(whole),
                        labels -> List.of(
                                new Panel(say("Before"), window.draw(before.parts())),
                                new Panel(labels.expected(), window.draw(expected, marked)),
                                new Panel(labels.actual(), window.draw(actual, marked))))
                .withFigures(labels -> List.of(
                        figure(window, expected, marked, Look.FOCUS).captioned(labels.expected()),
                        figure(window, actual, marked, Look.BAD).captioned(labels.actual())));
    }

    private static WallFigure figure(WallPicture window, List<Part> parts, List<Part> marked, Look look) {
        WallFigure figure = new WallFigure(window, parts);
        marked.forEach(part -> figure.mark(part, parts.contains(part) ? look : Look.GONE, Figure.DIFFERS));
        return figure;
    }

    /** For a wrong yes or no about one place. */
    static Mismatch about(Part place, List<Part> parts, String sentence, String result) {
        WallPicture whole = WallPicture.framing(plus(parts, List.of(place)));
        WallPicture window = whole.around(place, JOINTS_ACROSS, JOINTS_UP);
        return new Mismatch(
                sentence + window.croppedFrom(whole),
                result,
                List.of(new Panel(say("The wall, with the place in brackets"), window.draw(parts, List.of(place)))));
    }

    static String some(List<Part> parts) {
        return parts.size() == 1
                ? parts.get(0).withArticle()
                : say("the %s and %d more", parts.get(0), parts.size() - 1);
    }

    private static List<Part> minus(List<Part> these, List<Part> those) {
        Set<Part> others = Set.copyOf(those);
        return these.stream().filter(part -> !others.contains(part)).toList();
    }

    private static List<Part> plus(List<Part> these, List<Part> those) {
        return Stream.concat(these.stream(), those.stream()).toList();
    }

    private static String place(Site site, int givenCommands, int count) {
        Command command = site.commands().get(count - 1);
        if (count <= givenCommands) {
            return say("It goes wrong while the given wall is being built: %s.", command) + "\n";
        }
        boolean onlyCommand = site.commands().size() == givenCommands + 1;
        return onlyCommand ? "" : say("It goes wrong at command %d: %s.", count - givenCommands, command) + "\n";
    }
}
