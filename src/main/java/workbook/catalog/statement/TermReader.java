package workbook.catalog.statement;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import workbook.dice.limits.Part;
import workbook.dice.limits.Range;
import workbook.dice.limits.Term;
import workbook.dice.limits.Term.Measure;
import workbook.dice.limits.Term.Operator;

/** Reads one side of a comparison, such as {@code 5 * 10^4}, {@code min(n - 1, 100)} or "a의 길이 + b의 길이". */
final class TermReader {
    private static final Pattern TOKEN = Pattern.compile("\\s*(#\\d+|\\d{1,19}(?:\\.0+|e\\d{1,2})?|[a-z]+|\\S)");
    private static final Pattern KOREAN_WORDS = Pattern.compile("[가-힣\\s]*");

    /** From the weakest to the strongest. */
    private static final List<Map<String, Operator>> OPERATORS = List.of(
            Map.of("+", Operator.PLUS, "-", Operator.MINUS),
            Map.of("*", Operator.TIMES, "x", Operator.TIMES, "/", Operator.DIVIDED_BY, "%", Operator.REMAINDER),
            Map.of("^", Operator.POWER));

    private static final int MOST_TOKENS = 100;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final List<Term> named = new ArrayList<>();
    private final Optional<Part> rows;
    private boolean failed;

    private TermReader(Optional<Part> rows) {
        this.rows = rows;
    }

    /** {@code rows} is the array whose row {@code i} counts, if the line has one. */
    static Optional<Term> read(String text, Vocabulary vocabulary, Optional<Part> rows) {
        TermReader reader = new TermReader(rows);
        StringBuilder marked = new StringBuilder();
        int copied = 0;
        for (Vocabulary.Mention mention : vocabulary.mentionsIn(text)) {
            Matcher words = KOREAN_WORDS.matcher(text).region(mention.end(), text.length());
            Optional<Measure> measure = words.lookingAt()
                    ? mention.subject().narrowedBy(words.group()).flatMap(Subject::measure)
                    : Optional.empty();
            if (measure.isEmpty() || mention.start() < copied) {
                return Optional.empty();
            }
            marked.append(text, copied, mention.start())
                    .append(" #")
                    .append(reader.named.size())
                    .append(' ');
            reader.named.add(measure.get());
            copied = words.end();
        }
        TOKEN.matcher(marked.append(text.substring(copied)))
                .results()
                .forEach(token -> reader.tokens.add(token.group(1)));
        return reader.tokens.size() > MOST_TOKENS
                ? Optional.empty()
                : Optional.of(reader.operation(0)).filter(any -> !reader.failed && reader.tokens.isEmpty());
    }

    private Term operation(int level) {
        if (level == OPERATORS.size()) {
            return atom();
        }
        Term term = level == 1 && skip("-")
                ? joined(new Term.Constant(0), Operator.MINUS, operation(2))
                : operation(level + 1);
        for (Operator next = operatorAt(level); next != null; next = operatorAt(level)) {
            tokens.remove();
            term = joined(term, next, operation(level + 1));
        }
        return term;
    }

    private @Nullable Operator operatorAt(int level) {
        return tokens.isEmpty() ? null : OPERATORS.get(level).get(tokens.element());
    }

    private Term atom() {
        String token = Objects.toString(tokens.poll(), "");
        if (token.matches("#\\d+") && Integer.parseInt(token.substring(1)) < named.size()) {
            return named.get(Integer.parseInt(token.substring(1)));
        }
        if (token.matches("\\d.*")) {
            return new Term.Constant(new BigDecimal(token)
                    .min(BigDecimal.valueOf(Range.OPEN - 1))
                    .longValue());
        }
        if (token.equals("i") && rows.isPresent()) {
            return new Measure(Term.Kind.ROW, rows.get());
        }
        failed |= !token.equals("(") && !(token.matches("min|max|sum") && skip("("));
        Term inside = failed ? new Term.Constant(0) : operation(0);
        if (token.matches("min|max")) {
            failed |= !skip(",");
            inside = failed ? inside : joined(inside, token.equals("min") ? Operator.MIN : Operator.MAX, operation(0));
        } else if (token.equals("sum")) {
            failed |= !(inside instanceof Measure);
            inside = inside instanceof Measure each ? each.sum() : inside;
        }
        failed |= !skip(")");
        return inside;
    }

    private boolean skip(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }

    private Term joined(Term left, Operator operator, Term right) {
        Term term = new Term.Operation(left, operator, right);
        if (!term.isConstant()) {
            return term;
        }
        Range value = term.range(measure -> Range.ANY);
        failed |= !value.isOneValue();
        return new Term.Constant(Math.max(1 - Range.OPEN, Math.min(Range.OPEN - 1, value.least())));
    }
}
