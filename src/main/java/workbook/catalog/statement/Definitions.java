package workbook.catalog.statement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import workbook.dice.limits.Chain;
import workbook.dice.limits.Limit;
import workbook.dice.limits.Part;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Measure;
import workbook.text.PlainTypes;

/** Learns the names that a statement gives in passing: "edges[i] = [a, b]", "an m x n grid", "of length n". */
record Definitions(Vocabulary vocabulary, List<Object[]> examples) {
    private static final Pattern TUPLE = Pattern.compile("[\\[(]([^\\[\\]()<=>]*(?:,[^\\[\\]()<=>]*)+)[\\])]");
    private static final Pattern SIDES =
            Pattern.compile("(?<!\\w)([A-Za-z]|rows?|\\d+) ?[xX*] ?([A-Za-z]|cols?|columns?|\\d+)(?!\\w)(?!.*(이상|이하))");
    private static final Pattern LENGTH = Pattern.compile(
            "(?:(?:length|size)(?: of)?|(?:길이|크기|개수)(?:가|는|를| ?\\()?) *\\b([a-zA-Z])(?!\\w|\\[| ?[-+*x] ?\\w)|\\bof ([nmk]) (?:\\w+ )?(?:integers|strings|elements)");

    /** Returns the limits that the definitions of a clause imply. {@code near} is what the line before it was about. */
    List<Limit> learn(Clause clause, Optional<Part> near) {
        List<Limit> implied = new ArrayList<>();
        String text = clause.text();
        TUPLE.matcher(text).results().findFirst().ifPresent(tuple -> learnColumns(text, tuple, near, implied));
        SIDES.matcher(text)
                .results()
                .findFirst()
                .filter(any -> !clause.isComparison() || text.contains(" x ") || text.contains("배열"))
                .ifPresent(sides -> nearest(text, sides.start(), Part::hasRows)
                        .or(this::onlyGrid)
                        .ifPresent(grid -> {
                            name(sides.group(1), Measure.length(grid), implied);
                            name(sides.group(2), Measure.length(grid.at(0)), implied);
                            implied.add(Chain.rectangle(grid));
                        }));
        LENGTH.matcher(text).results().forEach(length -> {
            String name = Objects.requireNonNullElse(length.group(1), length.group(2));
            if (!vocabulary.knows(name) && !name.equals("a")) {
                nearest(text, length.start(), Part::hasLength)
                        .ifPresent(list -> name(name, Measure.length(list), implied));
            }
        });
        return implied;
    }

    private void learnColumns(String text, MatchResult tuple, Optional<Part> near, List<Limit> implied) {
        List<String> names =
                Stream.of(tuple.group(1).split(",", -1)).map(String::strip).toList();
        if (names.stream().anyMatch(name -> name.matches("|-?\\d.*|\\.\\.\\."))) {
            return;
        }
        Stream<Part> named = vocabulary.mentionsIn(text.substring(0, tuple.start())).stream()
                .map(mention -> vocabulary.whole(mention.subject().part()));
        // Round brackets also hold coordinates, so they count only where the rows are said to be so.
        boolean isLoose = tuple.group().startsWith("(") && !text.matches(".*(원소|각 행|순서대로|\\[i]).*");
        Stream.of(named, near.stream(), vocabulary.parameters.stream().filter(any -> text.matches(".*(원소|각 행|형태).*")))
                .flatMap(Function.identity())
                .filter(part -> part.type().isArray() && !isLoose)
                .map(part -> part.item().type().isArray() ? part.item() : part)
                .filter(row -> !row.indexes().isEmpty()
                        || !(text.matches(".*(원소|\\[i]).*") || tuple.group().contains("«")))
                .filter(row -> examples.stream().allMatch(Chain.equal(Measure.length(row), names.size())::holds))
                .findFirst()
                .ifPresent(row -> {
                    implied.add(Chain.equal(Measure.length(row), names.size()));
                    for (int i = 0; i < names.size(); i++) {
                        Subject column = Subject.of(row.at(i));
                        if (!names.get(i).contains("«")) {
                            vocabulary.define(names.get(i), column);
                            // "r 좌표" is later called r.
                            vocabulary.define(names.get(i).replaceFirst("^(\\w+) ?[가-힣].*", "$1"), column);
                        }
                    }
                });
    }

    private void name(String word, Measure length, List<Limit> implied) {
        Optional<Term> known = word.matches("\\d{1,9}")
                ? Optional.of(new Term.Constant(Long.parseLong(word)))
                : vocabulary.mentionsIn(word).stream()
                        .findFirst()
                        .flatMap(mention -> mention.subject().measure());
        known.ifPresentOrElse(
                term -> implied.add(Chain.equal(length, term)), () -> vocabulary.define(word, Subject.of(length)));
        implied.remove(Chain.equal(length, length));
    }

    private Optional<Part> nearest(String text, int place, Predicate<Part> fits) {
        return vocabulary.mentionsIn(text).stream()
                .filter(mention -> mention.subject().part().indexes().isEmpty()
                        && fits.test(mention.subject().part()))
                .min(Comparator.comparingInt(mention -> Math.abs(mention.start() - place)))
                .map(mention -> mention.subject().part());
    }

    private Optional<Part> onlyGrid() {
        List<Part> grids = vocabulary.parameters.stream()
                .filter(part -> PlainTypes.dimensions(part.type()) == 2)
                .toList();
        return grids.stream().findFirst().filter(any -> grids.size() == 1);
    }
}
