package workbook.code.sandbox;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call that was not made, because the file lacks the method or an earlier call ended the run. */
public final class NotCalled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String missingMethod;

    NotCalled(String message, @Nullable String missingMethod) {
        super(message);
        this.missingMethod = missingMethod;
    }

    /** Empty if the run had ended. */
    public Optional<String> missingMethod() {
        return Optional.ofNullable(missingMethod);
    }
}
