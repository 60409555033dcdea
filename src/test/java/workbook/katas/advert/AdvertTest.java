package workbook.katas.advert;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import workbook.cli.Workbook;
import workbook.picture.Span;
import workbook.text.Literal;

class AdvertTest {
    private final Random random = new Random(72414);

    @Test
    void agreesWithTheOracle() {
        for (int i = 0; i < 2_000; i++) {
            int length = 1 + random.nextInt(i % 100 == 0 ? 8_000 : 15);
            int advert = 1 + random.nextInt(length);
            List<int[]> logs = Stream.generate(() -> random.ints(0, length + 1)
                            .distinct()
                            .limit(2)
                            .sorted()
                            .toArray())
                    .limit(1 + random.nextInt(6))
                    .toList();
            String[] written = logs.stream()
                    .map(log -> clock(log[0]) + "-" + clock(log[1]))
                    .toArray(String[]::new);
            assertEquals(
                    clock(oracle(length, advert, logs)),
                    new Reference().solution(clock(length), clock(advert), written),
                    () -> length + " " + advert + " " + List.of(written));
        }
    }

    @Test
    void anInputIsReadBackAsItWasWritten() {
        Video video = new Video(Clock.LONGEST, 3_723, List.of(new Span(0, 59), new Span(86_400, Clock.LONGEST - 1)));
        assertEquals(
                "[\"99:59:59\",\"01:02:03\",[\"00:00:00-00:01:00\",\"24:00:00-99:59:59\"]]",
                Literal.of(video.arguments()));
        assertEquals(video, Video.of(video.arguments()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            00:00:05 00:00:06 [00:00:00-00:00:01] | no longer than the video
            00:00:05 00:00:01 [00:00:02-00:00:02] | Row 1 of logs
            00:00:05 00:00:01 [00:00:02-00:00:06] | end by 00:00:05
            00:00:60 00:00:01 [00:00:00-00:00:01] | HH:MM:SS
            00:00:05 00:00:01 [00:00:00]          | two times with a dash
            00:00:05 00:00:01 []                  | The number of logs
            """)
    void anIllegalInputIsRefused(String input, String cause) {
        Workbook.typing(input, "solve", "advert").exits(2).warns(cause);
    }

    /** Measures how far the advert overlaps each log, at every start. */
    private static int oracle(int length, int advert, List<int[]> logs) {
        return IntStream.rangeClosed(0, length - advert)
                .boxed()
                .min(Comparator.comparingInt(start -> -logs.stream()
                        .mapToInt(log -> Math.max(0, Math.min(log[1], start + advert) - Math.max(log[0], start)))
                        .sum()))
                .orElseThrow();
    }

    private static String clock(int seconds) {
        return LocalTime.ofSecondOfDay(seconds).format(DateTimeFormatter.ISO_LOCAL_TIME);
    }
}
