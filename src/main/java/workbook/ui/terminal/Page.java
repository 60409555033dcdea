package workbook.ui.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Collects what is printed on its {@link #screen}, and leaves out what matters least until the rest fits some rows. */
public final class Page {
    private static final String CUT = "  ...";

    private final Screen out;
    private final Screen screen;
    private final List<Block> blocks = new ArrayList<>();
    private int newest;
    private int printed;
    private int rowsOnScreen;
    private boolean isCut;

    /** In the order in which they are left out. */
    enum Kind {
        BLANK,
        DETAIL,
        FAINT,
        PICTURE,
        TEXT
    }

    /** What one call has printed. */
    record Block(Kind kind, List<String> rows) {}

    public Page(Screen out) {
        this.out = out;
        this.screen = out.into(blocks::add);
    }

    /** The paragraphs that {@code printing} gives, whole and without pictures, for a place that breaks its own lines. */
    public static List<String> paragraphs(Consumer<Screen> printing) {
        List<Block> all = new ArrayList<>();
        printing.accept(Screen.unbroken(all::add));
        return all.stream()
                .filter(block -> block.kind != Kind.BLANK && block.kind != Kind.PICTURE && !block.rows.isEmpty())
                .map(block -> String.join("\n", block.rows))
                .toList();
    }

    public Screen screen() {
        return screen;
    }

    /** What comes after this is what the reader has just asked for, so everything before it gives way first. */
    public void beginAnswer() {
        newest = blocks.size();
    }

    /** The rows that it takes without its blank ones. */
    public int rowsOfText() {
        return height(blocks.stream().filter(block -> block.kind != Kind.BLANK).toList());
    }

    /** Whether any text was left out. */
    public boolean isCut() {
        return isCut;
    }

    /** Prints what is new. If that would take the page past these rows, it clears the screen, and prints all that fits. */
    public void update(int rows) {
        List<Block> added = blocks.subList(printed, blocks.size());
        if (rowsOnScreen + height(added) <= rows) {
            print(added);
        } else {
            out.startOver();
            rowsOnScreen = 0;
            printFitting(rows);
        }
    }

    /** Prints as much of the page as fits these rows, and returns how many it took. */
    public int printFitting(int rows) {
        print(fitting(rows));
        return rowsOnScreen;
    }

    public void printWhole() {
        print(blocks);
    }

    private void print(List<Block> some) {
        some.forEach(out::print);
        rowsOnScreen += height(some);
        printed = blocks.size();
    }

    private List<Block> fitting(int rows) {
        Block gone = new Block(Kind.BLANK, List.of());
        List<Block> kept = new ArrayList<>(blocks);
        kept.replaceAll(block -> block.kind == Kind.BLANK ? gone : block);
        isCut = height(kept) > rows;
        for (int end : List.of(newest, kept.size())) {
            for (Kind kind : List.of(Kind.DETAIL, Kind.FAINT, Kind.PICTURE)) {
                for (int i = end - 1; i >= 0 && height(kept) > rows; i--) {
                    kept.set(i, kept.get(i).kind == kind ? gone : kept.get(i));
                }
            }
            shortenTallest(kept.subList(0, end), () -> height(kept) > rows);
            // The first row says what the page is about, and the last rows say what to do.
            for (int i = 1; i < end - 1 && height(kept) > rows; i++) {
                kept.set(i, gone);
            }
        }
        boolean isAfterText = false;
        for (int i = 0; i < kept.size(); i++) {
            if (blocks.get(i).kind == Kind.BLANK && isAfterText && height(kept) < rows) {
                kept.set(i, blocks.get(i));
            }
            isAfterText = kept.get(i).rows.isEmpty() ? isAfterText : kept.get(i).kind != Kind.BLANK;
        }
        return kept;
    }

    private static void shortenTallest(List<Block> some, BooleanSupplier isTooTall) {
        while (isTooTall.getAsBoolean() && some.stream().anyMatch(block -> block.rows.size() > 3)) {
            Block tallest = Collections.max(some, Comparator.comparingInt(block -> block.rows.size()));
            List<String> rows = new ArrayList<>(tallest.rows.subList(0, tallest.rows.size() - 2));
            rows.add(CUT);
            some.set(some.indexOf(tallest), new Block(tallest.kind, rows));
        }
    }

    private int height(List<Block> some) {
        return out.height(some.stream().flatMap(block -> block.rows.stream()).toList());
    }
}
