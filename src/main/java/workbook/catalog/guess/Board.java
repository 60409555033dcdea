package workbook.catalog.guess;

import java.util.List;
import java.util.stream.Collectors;
import workbook.text.Literal;

/** Declares a board whose rows are strings. A letter that every example has just once, such as a start, is a piece. */
record Board(Variable board) {
    void declare(Code code) {
        String pieces = pieces();
        List<Sample> ground = Sample.map(board.items(), row -> without(pieces, (String) row.value()));
        Recipe row = new Texts(ground).ofLength(board.name() + "Width");
        // Some examples have no equal rows by chance, so that habit is not kept for a board with pieces.
        boolean isDistinct = pieces.isEmpty() && board.hasDistinctItems();
        code.declare(
                "%sdice.%s(%sLength, () -> %s);"
                        .formatted(
                                board.declaration(), isDistinct ? "distinctWords" : "words", board.name(), row.code()),
                "each item of " + board.parameter() + " has " + row.words()
                        + (isDistinct ? ", and they all differ" : ""));
        if (!pieces.isEmpty()) {
            code.declare(
                    "dice.place(" + board.name() + ", " + Recipe.quoted(pieces) + ");",
                    board.parameter() + " also has each character of " + Literal.of(pieces) + " once");
        }
    }

    private String pieces() {
        List<String> examples = board.samples().stream()
                .map(sample -> String.join("", (String[]) sample.value()))
                .toList();
        String alphabet = new Texts(board.items()).alphabet();
        String once = alphabet.chars()
                .filter(letter -> examples.stream()
                        .allMatch(cells ->
                                cells.chars().filter(cell -> cell == letter).count() == 1))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        // In one example, or in a list of words, many letters come once by chance.
        boolean isHabit = examples.size() > 1 && once.length() < alphabet.length() && !once.matches(".*[a-z].*");
        return isHabit ? once : "";
    }

    private static String without(String pieces, String row) {
        return row.chars()
                .filter(cell -> pieces.indexOf(cell) < 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
