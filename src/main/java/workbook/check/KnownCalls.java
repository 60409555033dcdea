package workbook.check;

import static workbook.text.Messages.message;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.code.sandbox.Answer;
import workbook.code.sandbox.Solver;
import workbook.kata.Input;
import workbook.kata.Kata;
import workbook.scenarios.FeatureFile;
import workbook.scenarios.Outcome;
import workbook.scenarios.Run;
import workbook.scenarios.Scenario;
import workbook.text.BadInput;

/** The calls of {@code solution} that are known to be legal: a puzzle's examples, and those that a kata's scenarios make. */
final class KnownCalls {
    private final List<FeatureFile> features;
    private final Map<Input, Trial> calls = new TreeMap<>();
    private final Map<Scenario, List<Trial>> byScenario = new HashMap<>();
    private List<Trial> current = new ArrayList<>();

    KnownCalls(Kata kata) {
        features = FeatureFile.of(kata);
        Solver reference = kata.reference();
        kata.examples()
                .forEach(example -> calls.put(
                        new Input(kata, example),
                        Trial.ofTheRight(new Input(kata, example), reference.answer(kata.solution(), example))));
        Solver recording = new Solver() {
            @Override
            public @Nullable Object call(Method method, Object[] arguments) {
                if (!method.equals(kata.solution())) {
                    return reference.call(method, arguments);
                }
                Answer right = kata.rightAnswer(arguments);
                current.add(calls.computeIfAbsent(new Input(kata, arguments), input -> Trial.ofTheRight(input, right)));
                return right.fault().isPresent()
                        ? reference.call(method, arguments)
                        : right.value(); // the scenario needs the exception
            }
        };
        List<Outcome> outcomes = Run.watching(kata, features, recording, scenario -> {
            current = new ArrayList<>();
            byScenario.put(scenario, current);
        });
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failed) {
                throw new BadInput(message(
                        "check.referenceFailsScenario", outcome.scenario().link(), kata.calledAs()));
            }
        }
    }

    List<FeatureFile> features() {
        return features;
    }

    /** Each input once, the simplest first. */
    Stream<Trial> all() {
        return calls.values().stream();
    }

    Stream<Trial> of(Scenario scenario) {
        return byScenario.getOrDefault(scenario, List.of()).stream();
    }
}
