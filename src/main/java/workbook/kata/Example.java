package workbook.kata;

import workbook.text.BadInput;
/** A scenario that has been run, so that its kata can take the input from its steps. It prints as its Gherkin. */
public final class Example {
    private final String gherkin;
    private final Object steps;

    public Example(String gherkin, Object steps) {
        this.gherkin = gherkin;
        this.steps = steps;
    }

    public <S> S steps(Class<S> type) {
        if (!type.isInstance(steps)) {
            throw new BadInput("This example belongs to another kata. See examples() for this one's.");
        }
        return type.cast(steps);
    }

    @Override
    public String toString() {
        return "\n" + gherkin;
    }
}
