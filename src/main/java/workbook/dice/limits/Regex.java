package workbook.dice.limits;

import static workbook.text.Messages.message;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import workbook.dice.Dice;

/** The texts that a regular expression matches. One is made by a walk through the expression's automaton. */
final class Regex {
    /** An automaton has a state for each repeat. */
    private static final int MOST_REPEATS = 1_000;

    private static final Pattern NEEDS_MEMORY = Pattern.compile("(?<!\\\\)(\\(\\?[^:]|\\\\[^\\Wdws])");
    private static final Pattern COUNT = Pattern.compile("(\\d+),?}");
    private static final Pattern BEYOND_ASCII = Pattern.compile("[^ -~](-[^ -~])?");
    private static final Pattern TOKEN = Pattern.compile("\\\\.|\\(\\?:|.");
    private static final Map<String, String> CLASSES = Map.of("\\d", "0-9", "\\w", "a-zA-Z0-9_", "\\s", " ");

    private final Automaton automaton;
    private final Map<State, List<Transition>> ways = new HashMap<>();

    /** How many more characters a text needs at least, from each state. */
    private final Map<State, Integer> distances = new HashMap<>();

    private Regex(Automaton automaton) {
        this.automaton = automaton;
    }

    static Regex of(String regex) {
        try {
            Pattern.compile(regex);
        } catch (PatternSyntaxException broken) {
            throw new IllegalArgumentException(message("limits.brokenRegex", broken.getDescription()), broken);
        }
        if (NEEDS_MEMORY.matcher(regex.replace("\\\\", "")).find()) {
            throw new IllegalArgumentException(message("limits.regexTooRich"));
        }
        if (COUNT.matcher(regex).results().anyMatch(count -> Double.parseDouble(count.group(1)) > MOST_REPEATS)) {
            throw new IllegalArgumentException(message("limits.regexTooLong", MOST_REPEATS));
        }
        // A dot stands for a printable character of ASCII, or for one that the expression names.
        String others =
                BEYOND_ASCII.matcher(regex).results().map(MatchResult::group).collect(Collectors.joining());
        Automaton texts = regex.isEmpty()
                ? Automaton.makeEmptyString()
                : new RegExp(translated(regex), RegExp.NONE).toAutomaton();
        return new Regex(texts).within(new RegExp("[ -~" + others + "]*", RegExp.NONE).toAutomaton());
    }

    /** The library lacks Java's short classes and its anchors, and gives quotes a meaning. */
    private static String translated(String regex) {
        StringBuilder text = new StringBuilder();
        boolean inClass = false;
        for (String token : TOKEN.matcher(regex.replaceAll("^\\^|(?<!\\\\)\\$$", ""))
                .results()
                .map(MatchResult::group)
                .toList()) {
            String letters = CLASSES.get(token);
            inClass = token.equals("[") || (inClass && !token.equals("]"));
            if (letters != null) {
                text.append(inClass ? letters : "[" + letters + "]");
            } else {
                text.append(token.equals("(?:") ? "(" : token.equals("\"") ? "\\\"" : token);
            }
        }
        return text.toString();
    }

    Regex within(Alphabet alphabet) {
        return within(Automaton.makeCharSet(alphabet.letters()).repeat());
    }

    Regex within(Regex other) {
        return within(other.automaton);
    }

    private Regex within(Automaton other) {
        Automaton both = automaton.intersection(other);
        both.minimize();
        both.removeDeadTransitions();
        return new Regex(both);
    }

    Regex followedBy(List<String> words, Regex next) {
        Automaton joined = Automaton.concatenate(List.of(
                automaton,
                Automaton.makeStringUnion(words.stream().distinct().toArray(String[]::new)),
                next.automaton));
        joined.determinize();
        return new Regex(joined);
    }

    boolean has(String text) {
        return automaton.run(text);
    }

    /** The text ends as near to {@code length} as the expression allows. */
    String make(Dice dice, int length) {
        StringBuilder text = new StringBuilder();
        State state = automaton.getInitialState();
        while (!(state.isAccept() && (text.length() >= length || waysFrom(state).isEmpty()))) {
            List<Transition> open = fitting(waysFrom(state), length - text.length() - 1);
            if (open.isEmpty() && state.isAccept()) {
                break;
            }
            List<Transition> choices = open.isEmpty() ? fitting(waysFrom(state), distance(state) - 1) : open;
            Transition way = choices.get(dice.number(0, choices.size() - 1));
            text.append((char) (way.getMin() + dice.number(0, way.getMax() - way.getMin())));
            state = way.getDest();
        }
        return text.toString();
    }

    int shortest() {
        return distance(automaton.getInitialState());
    }

    private List<Transition> fitting(List<Transition> all, int room) {
        List<Transition> fitting = new ArrayList<>(all);
        fitting.removeIf(way -> distance(way.getDest()) > room);
        return fitting;
    }

    /** Letters come before signs, so that the simplest rolls give a text that is easy to read. */
    private List<Transition> waysFrom(State state) {
        return ways.computeIfAbsent(
                state,
                any -> state.getSortedTransitions(false).stream()
                        .sorted(Comparator.comparing(way -> !Character.isLetterOrDigit(way.getMin())))
                        .toList());
    }

    private int distance(State from) {
        return distances.computeIfAbsent(from, any -> {
            Set<State> reached = Set.of(from);
            int distance = 0;
            for (; !reached.isEmpty() && reached.stream().noneMatch(State::isAccept); distance++) {
                reached = reached.stream()
                        .flatMap(state -> state.getTransitions().stream())
                        .map(Transition::getDest)
                        .collect(Collectors.toSet());
            }
            return distance;
        });
    }
}
