package workbook.suite;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;
import org.assertj.core.presentation.StandardRepresentation;
import org.jspecify.annotations.Nullable;

/** AssertJ's failures keep only the text of an array. AssertJ writes that text here, so the array can still be drawn. */
@API(status = INTERNAL)
public final class AssertjArrays extends StandardRepresentation {
    public AssertjArrays() {}

    @Override
    public @Nullable String toStringOf(@Nullable Object value) {
        String text = super.toStringOf(value);
        if (text != null && value != null && value.getClass().isArray()) {
            ComparedValues.remember(text, value);
        }
        return text;
    }
}
