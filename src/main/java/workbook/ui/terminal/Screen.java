package workbook.ui.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.TextWidth;

/** Every line on its way to a terminal goes through here, so that a learner's text stays text. */
public final class Screen {
    /** Tells JShell's second JVM that the terminal takes escape codes. */
    public static final String CODES_PROPERTY = "kata.codes";

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[\\d+m");
    private static final Pattern BRACKETED = Pattern.compile("\\[[^\\[\\]]*]");

    private final PrintWriter writer;
    private final boolean clears;
    private final boolean colour;
    private final IntSupplier columns;
    private final Consumer<Page.Block> output;
    private boolean isDetail;

    public enum Style {
        BOLD(1),
        FAINT(2),
        RED(31),
        GREEN(32),
        YELLOW(33);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    /** A screen of plain text, as for a file or a pipe. */
    public Screen(PrintWriter writer) {
        this(writer, false, () -> TextWidth.SCREEN);
    }

    /** {@code terminal} says that it takes escape codes. */
    Screen(PrintWriter writer, boolean terminal, IntSupplier columns) {
        this.columns = columns;
        this.writer = writer;
        this.clears = terminal;
        this.colour = terminal && System.getenv("NO_COLOR") == null;
        this.output = block -> block.rows().forEach(writer::println);
    }

    private Screen(Screen like, Consumer<Page.Block> output) {
        this.columns = like.columns;
        this.writer = like.writer;
        this.clears = like.clears;
        this.colour = like.colour;
        this.output = output;
    }

    /** As {@link #into}, with plain text whose lines may have any length. */
    static Screen unbroken(Consumer<Page.Block> page) {
        return new Screen(new PrintWriter(Writer.nullWriter()), false, () -> Integer.MAX_VALUE).into(page);
    }

    /** A screen of the same width and colours, which hands over its text and prints nothing. */
    Screen into(Consumer<Page.Block> page) {
        return new Screen(this, page);
    }

    public static Screen standardOutput(StandardOutput out) {
        return new Screen(
                writer(out, StandardStream.OUTPUT), StandardStream.OUTPUT.takesCodes(), StandardStream.OUTPUT::columns);
    }

    /** JShell passes on what its second JVM prints, so that JVM knows only what the first has told it. */
    public static Screen throughJshell() {
        return new Screen(encoded(System.out, "stdout"), Boolean.getBoolean(CODES_PROPERTY), () -> TextWidth.SCREEN);
    }

    public static Screen standardError() {
        return new Screen(
                writer(System.err, StandardStream.ERROR),
                StandardStream.ERROR.takesCodes(),
                StandardStream.ERROR::columns);
    }

    /** Clears a terminal that understands how; elsewhere, rules a line. */
    public void startOver() {
        if (clears) {
            writer.print("\u001b[H\u001b[2J");
        } else {
            writer.println("=".repeat(TextWidth.SCREEN - 1));
        }
    }

    /** On a terminal, rubs out the line that was printed last, which had this text. */
    public void takeBack(String line) {
        if (clears) {
            writer.print("\u001b[A\u001b[2K".repeat(height(List.of(line))));
            writer.flush();
        }
    }

    /** The rows that these lines fill, when the terminal breaks the long ones. */
    public int height(List<String> lines) {
        int width = columns.getAsInt();
        return lines.stream()
                .mapToInt(line ->
                        1 + Math.max(0, TextWidth.of(COLOUR.matcher(line).replaceAll("")) - 1) / width)
                .sum();
    }

    /** What is printed meanwhile is the first to be left out of a {@link Page} that is too long. */
    public void detail(Runnable printing) {
        boolean before = isDetail;
        isDetail = true;
        try {
            printing.run();
        } finally {
            isDetail = before;
        }
    }

    public void blank() {
        print(new Page.Block(Page.Kind.BLANK, List.of("")));
    }

    /** Prints text as it is laid out. */
    public void line(String text) {
        print(Page.Kind.TEXT, plain(text).lines());
    }

    public void line(Style style, String text) {
        print(
                style == Style.FAINT ? Page.Kind.FAINT : Page.Kind.TEXT,
                plain(text).lines().map(line -> paint(style, line)));
    }

    /** Prints faint text that a {@link Page} keeps as long as it keeps other text. */
    public void faintButNeeded(String text) {
        print(Page.Kind.TEXT, plain(text).lines().map(line -> paint(Style.FAINT, line)));
    }

    /** Prints sentences, broken between words to fit the screen. */
    public void say(String text) {
        line(wrap(text));
    }

    public void say(Style style, String text) {
        line(style, wrap(text));
    }

    /** As {@link #say}, with the lines after the first indented. */
    public void say(Style style, String text, String indent) {
        int end = wrap(text).indexOf('\n');
        line(style, end < 0 ? text : text.substring(0, end) + "\n" + indent + text.substring(end + 1));
    }

    /** As {@link #say}, beside a label. All the lines start where the label ends. */
    public void sayIndented(Style style, String label, String text) {
        String wrapped = text.lines()
                .map(line -> line.matches(" +\\d* *\\|.*") ? line : TextWidth.wrap(line, width() - TextWidth.of(label)))
                .collect(Collectors.joining("\n"));
        line(style, label + wrapped.replace("\n", "\n" + " ".repeat(TextWidth.of(label))));
    }

    /** Prints pictures, with what is in brackets in colour too, and says whether there were any. */
    public boolean pictures(String pictures) {
        print(
                Page.Kind.PICTURE,
                plain(pictures)
                        .lines()
                        .map(line -> BRACKETED
                                .matcher(line)
                                .replaceAll(match -> Matcher.quoteReplacement(paint(Style.YELLOW, match.group()))))
                        .map(line -> line.isEmpty() ? "" : "  " + line));
        return !pictures.isEmpty();
    }

    public PrintWriter writer() {
        return writer;
    }

    public boolean takesCodes() {
        return clears;
    }

    public boolean hasColour() {
        return colour;
    }

    /** The columns that a line may fill. Long lines are hard to read, so a wide terminal gives no more. */
    int width() {
        int all = columns.getAsInt();
        return all == Integer.MAX_VALUE ? all : Math.min(TextWidth.SCREEN, all);
    }

    private void print(Page.Kind kind, Stream<String> rows) {
        print(new Page.Block(isDetail ? Page.Kind.DETAIL : kind, rows.toList()));
    }

    void print(Page.Block block) {
        output.accept(block);
    }

    private String wrap(String text) {
        int width = width();
        return Stream.of(text.split("\n", -1))
                .map(line -> TextWidth.wrap(line, width))
                .collect(Collectors.joining("\n"));
    }

    public String paint(Style style, String text) {
        return colour ? "\u001b[" + style.code + "m" + text + "\u001b[0m" : text;
    }

    public static String plain(String text) {
        return CONTROL.matcher(text.replace("\r\n", "\n"))
                .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
    }

    private static PrintWriter writer(OutputStream stream, StandardStream standard) {
        boolean isError = standard == StandardStream.ERROR;
        return standard.isWindowsConsole()
                ? new PrintWriter(new BufferedWriter(new WindowsConsole(isError)), true)
                : encoded(stream, isError ? "stderr" : "stdout");
    }

    /** Under LANG=C, Java would print "?" for Korean, where nearly every terminal shows UTF-8. */
    private static PrintWriter encoded(OutputStream stream, String name) {
        String encoding = System.getProperty(
                name + ".encoding",
                System.getProperty("sun." + name + ".encoding", System.getProperty("native.encoding")));
        Charset charset = Charset.isSupported(encoding) ? Charset.forName(encoding) : UTF_8;
        return new PrintWriter(stream, true, charset.equals(US_ASCII) ? UTF_8 : charset);
    }
}
