package workbook.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import workbook.contract.Panel;

/** Every line on its way to a terminal goes through here, so that a learner's text stays text. */
final class Screen {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");
    private static final Pattern BRACKETED = Pattern.compile("\\[[^\\[\\]]*]");

    /** As much of an overlong line as fits, up to a space that is not the one inside "(1, 2)". */
    private static final Pattern FULL_LINE =
            Pattern.compile("(?=.{" + Panel.SCREEN + "}.)(.{1," + Panel.SCREEN + "}) (?!\\d+\\))");

    private final PrintWriter writer;
    private final boolean clears;
    private final boolean colour;

    enum Style {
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

    /** {@code terminal} says that it takes escape codes. */
    Screen(PrintWriter writer, boolean terminal) {
        this.writer = writer;
        this.clears = terminal;
        this.colour = terminal && System.getenv("NO_COLOR") == null;
    }

    static Screen standardOutput() {
        return new Screen(writer(System.out, "stdout"), Terminal.OUTPUT.takesCodes());
    }

    static Screen standardError() {
        return new Screen(writer(System.err, "stderr"), Terminal.ERROR.takesCodes());
    }

    /** Clears a terminal that understands how; elsewhere, rules a line. */
    void startOver() {
        if (clears) {
            writer.print("\u001b[H\u001b[2J");
        } else {
            writer.println("=".repeat(Panel.SCREEN - 1));
        }
    }

    /** On a terminal, rubs out the line that was printed last. */
    void takeBackLine() {
        if (clears) {
            writer.print("\u001b[A\u001b[2K");
        }
    }

    void blank() {
        writer.println();
    }

    /** Prints text as it is laid out. */
    void line(String text) {
        plain(text).lines().forEach(writer::println);
    }

    void line(Style style, String text) {
        plain(text).lines().forEach(line -> writer.println(paint(style, line)));
    }

    /** Prints sentences, broken between words to fit the screen. */
    void say(String text) {
        line(wrap(text));
    }

    void say(Style style, String text) {
        line(style, wrap(text));
    }

    /** As {@link #say}, with the lines after the first indented. */
    void say(Style style, String text, String indent) {
        int end = wrap(text).indexOf('\n');
        line(style, end < 0 ? text : text.substring(0, end) + "\n" + indent + text.substring(end + 1));
    }

    /** Prints pictures, with what is in brackets in colour too, and says whether there were any. */
    boolean pictures(String pictures) {
        for (String line : plain(pictures).lines().toList()) {
            String painted = BRACKETED
                    .matcher(line)
                    .replaceAll(match -> Matcher.quoteReplacement(paint(Style.YELLOW, match.group())));
            writer.println(line.isEmpty() ? "" : "  " + painted);
        }
        return !pictures.isEmpty();
    }

    PrintWriter writer() {
        return writer;
    }

    boolean takesCodes() {
        return clears;
    }

    boolean hasColour() {
        return colour;
    }

    private static String wrap(String text) {
        return FULL_LINE.matcher(text).replaceAll("$1\n");
    }

    private String paint(Style style, String text) {
        return colour ? "\u001b[" + style.code + "m" + text + "\u001b[0m" : text;
    }

    static String plain(String text) {
        return CONTROL.matcher(text.replace("\r\n", "\n"))
                .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
    }

    /** Under LANG=C, Java would print "?" for Korean, where nearly every terminal shows UTF-8. */
    private static PrintWriter writer(PrintStream stream, String name) {
        String encoding = System.getProperty(
                name + ".encoding",
                System.getProperty("sun." + name + ".encoding", System.getProperty("native.encoding")));
        Charset charset = Charset.isSupported(encoding) ? Charset.forName(encoding) : UTF_8;
        return new PrintWriter(stream, true, charset.equals(US_ASCII) ? UTF_8 : charset);
    }
}
