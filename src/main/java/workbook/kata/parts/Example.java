package workbook.kata.parts;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import workbook.code.source.Declaration;
import workbook.text.BadInput;

/** A scenario that has been run, so that its kata can take the input from it. It prints as its Gherkin. */
public final class Example {
    private final String gherkin;
    private final Collection<Object> steps;
    private final Optional<Call> lastCall;

    /** One call of a kata's method. {@code after} has the arguments as the method left them. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Call(
            Method method,
            Object[] before,
            Object[] after,
            @Nullable Object result) {
        public int indexOf(String parameter) {
            int index = Declaration.of(method).parameterNames().indexOf(parameter);
            if (index < 0) {
                throw new BadInput(message("kata.noSuchParameter", parameter, Declaration.of(method)));
            }
            return index;
        }
    }

    public Example(String gherkin, Collection<Object> steps, Optional<Call> lastCall) {
        this.gherkin = gherkin;
        this.steps = steps;
        this.lastCall = lastCall;
    }

    /** The object of the kata's steps, as the scenario left it. */
    public <S> S steps(Class<S> type) {
        return steps.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow(() -> new BadInput(message("kata.exampleOfAnotherKata")));
    }

    /** The last call that was made by {@code Steps.java}, or by a step that every puzzle has. */
    public Optional<Call> lastCall() {
        return lastCall;
    }

    /** An argument of the last call, as it was passed. */
    public Object argument(String name) {
        Call call = lastCall.orElseThrow(() -> new BadInput(message("kata.exampleWithoutArguments")));
        return call.before()[call.indexOf(name)];
    }

    @Override
    public String toString() {
        return "\n" + gherkin;
    }
}
