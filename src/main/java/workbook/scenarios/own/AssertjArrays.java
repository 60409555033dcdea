package workbook.scenarios.own;

import org.assertj.core.api.AbstractAssert;
import org.assertj.core.presentation.StandardRepresentation;
import org.jspecify.annotations.Nullable;

/** AssertJ's failures keep only the text of an array. AssertJ writes that text here, so the array can still be drawn. */
final class AssertjArrays extends StandardRepresentation {
    /** AssertJ would announce a representation that it finds as a service, in the middle of the learner's output. */
    static void install() {
        AbstractAssert.setCustomRepresentation(new AssertjArrays());
    }

    @Override
    public @Nullable String toStringOf(@Nullable Object value) {
        String text = super.toStringOf(value);
        if (text != null && value != null && value.getClass().isArray()) {
            ComparedValues.remember(text, value);
        }
        return text;
    }
}
