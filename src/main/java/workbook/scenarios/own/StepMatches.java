package workbook.scenarios.own;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import workbook.code.Fault;
import workbook.scenarios.Phrases;
import workbook.text.BadInput;
import workbook.text.Language;

/** Remembers which steps the learner's definitions match, so that the child is asked about each only once. */
final class StepMatches {
    private final Set<String> asked = new HashSet<>();
    private final Map<String, String> methods = new HashMap<>();
    private final Set<String> patterns = new TreeSet<>();
    private final List<String> ourExamples = new ArrayList<>();

    /** Throws {@link BadInput} if Cucumber refuses the definitions, as when two have the same pattern. */
    void learn(Tests tests, Stream<String> steps) {
        if (ourExamples.isEmpty()) {
            Language.ENGLISH
                    .during(new Phrases(tests.kata())::all)
                    .forEach(phrase -> ourExamples.add(phrase.example().words()));
        }
        List<String> unknown = Stream.concat(ourExamples.stream(), steps)
                .filter(words -> !asked.contains(words))
                .distinct()
                .toList();
        if (unknown.isEmpty()) {
            return;
        }
        Optional<Fault> stop = tests.run(new MatchJob(tests.glue(), unknown), (report, printed) -> {
                    if (report instanceof MatchJob.Matched match) {
                        methods.put(match.words(), match.method());
                    } else {
                        patterns.add(((MatchJob.Defined) report).pattern());
                    }
                })
                .fault();
        if (stop.isPresent()) {
            throw new BadInput(message("scenarios.unusableDefinitions", tests.glueFiles()) + "\n"
                    + stop.get().thrownMessage().orElseGet(stop.get()::sentence) + "\n"
                    + message("scenarios.fixThatDefinition"));
        }
        asked.addAll(unknown);
    }

    /** The method that defines a step, if the learner has one. */
    Optional<String> methodOf(String words) {
        return Optional.ofNullable(methods.get(words));
    }

    List<String> patterns() {
        return List.copyOf(patterns);
    }

    /** One example for each of our phrases. */
    List<String> ourExamples() {
        return ourExamples;
    }
}
