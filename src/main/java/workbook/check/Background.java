package workbook.check;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import workbook.text.Language;

/** Gives work to the second core. */
final class Background {
    private Background() {}

    static <T> CompletableFuture<T> start(Supplier<T> work) {
        Language language = Language.current();
        return CompletableFuture.supplyAsync(() -> language.during(work));
    }

    /** Waits for the work, and throws what it has thrown. */
    static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException thrown ? thrown : wrapped;
        }
    }
}
