package workbook.katas.advert;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import workbook.Workload;
import workbook.picture.Span;

/** 300,000 logs on the longest video. HH:MM:SS cannot write a longer one, so more work is more logs. */
public final class Work implements Workload {
    @Override
    public Object[] input(Random random, double scale) {
        List<Span> viewings = Stream.generate(
                        () -> random.ints(2, 0, Clock.LONGEST).sorted().toArray())
                .map(ends -> new Span(ends[0], ends[1]))
                .limit((long) (Video.MOST_LOGS * scale))
                .toList();
        return new Video(Clock.LONGEST, Clock.LONGEST / 3, viewings).arguments();
    }

    @Override
    public double plainScale() {
        return 0.02;
    }

    @Override
    public Object reference() {
        return new Reference();
    }

    /** Visits every second of every log. */
    @Override
    public Object plain() {
        return Workload.slowMistake(new Mistakes());
    }
}
