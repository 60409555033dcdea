package workbook.scenarios.own;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import workbook.text.BadInput;
import workbook.scenarios.Phrases;
import workbook.code.sandbox.JobRunner;

/** Remembers which steps the learner's definitions match, so that the child is asked about each only once. */
final class StepMatches {
    private final Set<String> asked = new HashSet<>();
    private final Map<String, String> methods = new HashMap<>();
    private final Set<String> patterns = new TreeSet<>();
    private final List<String> ourExamples = new ArrayList<>();

    /** Throws {@link BadInput} if Cucumber refuses the definitions, as when two have the same pattern. */
    void learn(Tests tests, Stream<String> steps) {
        if (ourExamples.isEmpty()) {
            new Phrases(tests.kata())
                    .all()
                    .forEach(phrase -> ourExamples.add(phrase.example().words()));
        }
        String[] unknown = Stream.concat(ourExamples.stream(), steps)
                .filter(words -> !asked.contains(words))
                .distinct()
                .toArray(String[]::new);
        if (unknown.length == 0) {
            return;
        }
        Object glue = tests.glue().toArray(String[]::new);
        Optional<JobRunner.Stop> stop = tests.run(MatchJob.class, List.of(glue, unknown), (fields, printed) -> {
            if (fields.length == 1) {
                patterns.add((String) fields[0]);
            } else {
                methods.put((String) fields[0], (String) fields[1]);
            }
        });
        if (stop.isPresent()) {
            throw new BadInput("Cucumber cannot use the step definitions in " + tests.glueFiles() + ". It says:\n"
                    + stop.get().fault().thrownMessage().orElseGet(stop.get().fault()::sentence)
                    + "\nFix that definition.");
        }
        asked.addAll(List.of(unknown));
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
