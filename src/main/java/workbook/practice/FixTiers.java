package workbook.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import workbook.check.why.Inquiry;
import workbook.check.why.SearchResult;
import workbook.code.source.Source;
import workbook.practice.folder.State;

/** Remembers how much of a fix the learner has been told. Asking again about the same code tells them one tier more. */
public final class FixTiers {
    private static final String KEY = "why";

    private final State state;

    public FixTiers(Practice practice) {
        this.state = practice.state;
    }

    /** The id of the edit that the learner has been told of, if their code is still the same. */
    public Optional<String> earlier(Inquiry inquiry) {
        return stored(inquiry.sources()).map(words -> words[1]);
    }

    /** The last tier to show now, counted from 1. */
    public int next(SearchResult result) {
        if (!(result instanceof SearchResult.Fix fix)) {
            return 1;
        }
        int before = stored(fix.before())
                .filter(words -> words[1].equals(fix.id()))
                .map(words -> Integer.parseInt(words[2]))
                .orElse(0);
        int tier = Math.min(SearchResult.Fix.TIERS, before + 1);
        state.put(KEY, fingerprint(fix.before()) + " " + fix.id() + " " + tier);
        return tier;
    }

    private Optional<String[]> stored(List<Source> sources) {
        return state.get(KEY)
                .filter(line -> line.matches(fingerprint(sources) + " \\w+ \\d"))
                .map(line -> line.split(" "));
    }

    private static String fingerprint(List<Source> sources) {
        return UUID.nameUUIDFromBytes(sources.stream()
                        .map(Source::text)
                        .collect(Collectors.joining())
                        .getBytes(UTF_8))
                .toString();
    }
}
