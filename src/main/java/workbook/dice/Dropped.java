package workbook.dice;

/** Ends the making of an input that cannot be legal. It is an Error, so that it passes a {@code catch (Exception e)}. */
public final class Dropped extends Error {
    private static final long serialVersionUID = 1L;

    Dropped(String cause) {
        super(cause);
    }
}
