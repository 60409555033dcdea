package workbook.code;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import workbook.text.Language;

/** Gives work to the second core. */
public final class Background {
    private Background() {}

    public static <T> CompletableFuture<T> start(Supplier<T> work) {
        Language language = Language.current();
        return CompletableFuture.supplyAsync(() -> language.during(work));
    }

    /** Does both at once. Both have ended when this returns, even if it throws. */
    public static <A, B, R> R both(Supplier<A> here, Supplier<B> elsewhere, BiFunction<A, B, R> combine) {
        CompletableFuture<B> other = start(elsewhere);
        try {
            return combine.apply(here.get(), resultOf(other));
        } finally {
            awaitEnd(other);
        }
    }

    /** Waits for work whose result may no longer be wanted. */
    public static void awaitEnd(CompletableFuture<?> work) {
        work.handle((result, failure) -> true).join();
    }

    /** Waits for the work, and throws what it has thrown. */
    public static <T> T resultOf(CompletableFuture<T> work) {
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
