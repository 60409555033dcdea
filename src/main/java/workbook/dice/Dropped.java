package workbook.dice;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** Ends the making of an input that cannot be legal. It is an Error, so that it passes a {@code catch (Exception e)}. */
@API(status = INTERNAL)
public final class Dropped extends Error {
    private static final long serialVersionUID = 1L;

    Dropped(String cause) {
        super(cause);
    }
}
