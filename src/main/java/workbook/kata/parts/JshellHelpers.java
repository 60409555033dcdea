package workbook.kata.parts;

/** A public class whose public static members can be typed at the JShell prompt. */
public interface JshellHelpers {
    /** The kata's own part of {@code help()}. */
    String help();

    /** The name of the helper that takes an {@link Example} and shows it. */
    default String loader() {
        return "show";
    }
}
