package workbook.katas.advert;

import static workbook.kata.parts.Family.between;
import static workbook.kata.parts.Family.oftenAnEnd;
import static workbook.katas.advert.Clock.LONGEST;
import static workbook.text.Translations.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import workbook.kata.parts.Cases;
import workbook.kata.parts.Cuts;
import workbook.kata.parts.Family;
import workbook.kata.parts.ScenarioWriter;
import workbook.kata.parts.SlowProbe;
import workbook.picture.Span;
import workbook.text.Prose;

/** The inputs with which {@code kata check} hunts. */
final class AdvertCases implements Cases, ScenarioWriter {
    private static final int VIEWINGS_WRITTEN = 30;

    /** Adding up every second of every start is quick enough up to here. */
    private static final int LIGHT_SECONDS = 3_600;

    @Override
    public void checkLimits(Object[] arguments) {
        Video.of(arguments);
    }

    @Override
    public String exampleInput() {
        return "\"00:00:06\", \"00:00:02\", [\"00:00:01-00:00:04\",\"00:00:03-00:00:06\"]";
    }

    @Override
    public List<Family> families() {
        return List.of(
                Family.of(
                        2_000, "short videos", random -> video(random, between(random, 1, 12), between(random, 1, 5))),
                Family.of(
                        150,
                        "videos of minutes",
                        random -> video(random, between(random, 13, 5_000), between(random, 1, 40))),
                Family.of(
                        40,
                        "videos of hours",
                        random -> video(random, oftenAnEnd(random, 3_600, LONGEST), between(random, 1, 12))),
                Family.of(30, "the end of the longest video", AdvertCases::lastSeconds),
                Family.of(3, "crowds", random -> crowd(random, between(random, 40_000, 70_000), 9)),
                Family.of(6, "totals that just overflow", AdvertCases::brimful),
                Family.of(2, "totals that overflow on the way", AdvertCases::lateCrowd),
                Family.atFullSize(
                        "logs of every length", random -> logs(random, LONGEST, LONGEST / 3, Video.MOST_LOGS)),
                Family.atFullSize(
                        "a crowd, and one viewer who decides", random -> crowd(random, Video.MOST_LOGS, LONGEST)));
    }

    private static Object[] video(Random random, int length, int logs) {
        return logs(random, length, between(random, 1, random.nextBoolean() ? length : (length + 2) / 3), logs);
    }

    private static Object[] logs(Random random, int length, int advert, int logs) {
        return new Video(
                        length,
                        advert,
                        Stream.generate(() -> viewing(random, 0, length))
                                .limit(logs)
                                .toList())
                .arguments();
    }

    private static Span viewing(Random random, int from, int length) {
        int one = oftenAnEnd(random, from, length - 1);
        int other = random.nextBoolean()
                ? between(random, from, length - 1)
                : Math.min(length - 1, one + random.nextInt(3));
        return new Span(Math.min(one, other), Math.max(one, other));
    }

    private static Object[] lastSeconds(Random random) {
        List<Span> viewings = Stream.generate(() -> viewing(random, LONGEST - 5, LONGEST))
                .limit(3)
                .toList();
        return new Video(LONGEST, between(random, 1, 3), viewings).arguments();
    }

    /** All but the last viewer see every second but the first, so the best start wins by one in a huge total. */
    private static Object[] crowd(Random random, int logs, int length) {
        List<Span> viewings = new ArrayList<>(Collections.nCopies(logs - 1, new Span(1, length - 1)));
        int decisive = between(random, length - 3, length - 1);
        viewings.add(new Span(decisive, decisive));
        return new Video(length, length / 2, viewings).arguments();
    }

    /** The best total is just too large for an int, and those beside it just fit. */
    private static Object[] brimful(Random random) {
        int advert = between(random, LONGEST * 2 / 3, LONGEST - 1);
        while (Integer.MAX_VALUE / advert == Integer.MAX_VALUE / (advert - 1)) {
            advert--;
        }
        return new Video(advert + 1, advert, Collections.nCopies(Integer.MAX_VALUE / advert + 1, new Span(1, advert)))
                .arguments();
    }

    /** The total starts at 0, and passes the largest int long before the best start. */
    private static Object[] lateCrowd(Random random) {
        Span secondHalf = new Span(LONGEST / 2, LONGEST - 1);
        return new Video(
                        LONGEST,
                        between(random, LONGEST / 3, LONGEST / 2),
                        Collections.nCopies(between(random, 20_000, 22_000), secondHalf))
                .arguments();
    }

    @Override
    public boolean isHeavy(Object[] input) {
        return Clock.isTime((String) input[0]) && Clock.read((String) input[0]) > LIGHT_SECONDS;
    }

    @Override
    public Stream<Supplier<Object[]>> simpler(Object[] input) {
        Video video = Video.of(input);
        Span[] viewings = video.viewings().toArray(Span[]::new);
        return Cuts.inOrder(
                Cuts.inTurn(
                        Cuts.pieces(
                                viewings.length,
                                piece -> new Video(
                                                video.length(), video.advert(), List.of(Cuts.without(viewings, piece)))
                                        .arguments()),
                        Cuts.pieces(video.length(), gap -> without(video, gap, video.advert())),
                        Cuts.pieces(video.length(), gap -> without(video, gap, video.advert() - gap.length()))),
                Cuts.amounts(
                        video.length() - 1,
                        less -> without(video, new Span(video.length() - less, video.length() - 1), video.advert())),
                Cuts.amounts(video.length() - 1, less -> without(video, new Span(0, less - 1), video.advert())),
                Cuts.amounts(
                        video.advert() - 1,
                        less -> new Video(video.length(), video.advert() - less, video.viewings()).arguments()));
    }

    private static Object[] without(Video video, Span gap, int advert) {
        List<Span> kept = video.viewings().stream()
                .map(viewing -> new Span(gap.closed(viewing.first()), gap.closed(viewing.last() + 1) - 1))
                .filter(viewing -> viewing.length() > 0)
                .toList();
        int length = video.length() - gap.length();
        return new Video(length, Math.max(1, Math.min(length, advert)), kept).arguments();
    }

    /** A mistake in the search shows as too few viewers on one input, and as a late start on another. */
    @Override
    public Optional<String> brokenRule(Object[] input, @Nullable Object wrongAnswer, Optional<String> ofMistake) {
        if (ofMistake
                .filter(rule -> !rule.equals("@most-watched") && !rule.equals("@earliest"))
                .isPresent()) {
            return ofMistake;
        }
        if (!(wrongAnswer instanceof String time && Clock.isTime(time))) {
            return Optional.of("@write-time");
        }
        Video video = Video.of(input);
        int start = Clock.read(time);
        if (start + video.advert() > video.length()) {
            return Optional.empty();
        }
        int[] viewers = video.viewers();
        long given = Video.viewerSeconds(viewers, video.advertAt(start));
        long most = Video.viewerSeconds(viewers, video.advertAt(video.bestStart()));
        return Optional.of(given < most ? "@most-watched" : "@earliest");
    }

    @Override
    public List<SlowProbe> slowProbes() {
        int many = Video.MOST_LOGS / 3;
        return List.of(
                new SlowProbe(Mistakes.PLAIN_LOOPS, () -> alike(many, 1, 1), () -> alike(many, LONGEST, 1)),
                new SlowProbe(
                        OtherMistakes.ADDS_UP_AGAIN, () -> alike(1, LONGEST, 1), () -> alike(1, LONGEST, LONGEST / 2)));
    }

    private static Object[] alike(int logs, int secondsWatched, int advert) {
        return new Video(LONGEST, advert, Collections.nCopies(logs, new Span(0, secondsWatched - 1))).arguments();
    }

    @Override
    public String summary(Object[] input) {
        return say("%s of a video of %s", Prose.count(((String[]) input[2]).length, "log"), input[0]);
    }

    @Override
    public Optional<String> steps(Object[] input, @Nullable Object wrongAnswer) {
        Video video = Video.of(input);
        StringBuilder steps = new StringBuilder("Given a video of length " + input[0] + "\n");
        List<Span> viewings = video.viewings();
        for (int first = 0, lines = 0; first < viewings.size(); lines++) {
            Span viewing = viewings.get(first);
            int alike = (int) viewings.subList(first, viewings.size()).stream()
                    .takeWhile(viewing::equals)
                    .count();
            if (lines == VIEWINGS_WRITTEN) {
                return Optional.empty();
            }
            steps.append((alike == 1 ? "And %s viewer watches from %s\n" : "And %s viewers watch from %s\n")
                    .formatted(alike, Video.log(viewing).replace("-", " to ")));
            first += alike;
        }
        return Optional.of(steps
                + "When I place an advert of length %s\n".formatted(input[1])
                + "Then the advert starts at %s\n".formatted(Clock.write(video.bestStart())));
    }
}
