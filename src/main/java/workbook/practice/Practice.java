package workbook.practice;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import workbook.kata.Kata;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.State;

/** Keeps a learner's place among the katas, and holds the other things that the practice folder remembers. */
public final class Practice {
    private static final String CURRENT = "current";

    private final PracticeFolder folder;
    private final List<Kata> katas;
    final State state;
    public final Checks checks;

    public Practice(PracticeFolder folder, List<Kata> katas, Consumer<String> warn) {
        this.folder = folder;
        this.katas = katas;
        this.state = new State(folder, warn);
        this.checks = new Checks(folder, state);
    }

    public PracticeFolder folder() {
        return folder;
    }

    public List<Kata> katas() {
        return katas;
    }

    public LearnersWork workOn(Kata kata) {
        return new LearnersWork(kata, folder, state);
    }

    /** The kata chosen last; failing that, the one saved last; failing that, the first. */
    public Kata current() {
        String id = state.get(CURRENT).orElse("");
        return katas.stream()
                .min(Comparator.<Kata, Boolean>comparing(kata -> !kata.id().equals(id))
                        .thenComparingLong(
                                kata -> -folder.solution(kata).toFile().lastModified()))
                .orElseThrow();
    }

    /** Makes the kata the current one, and says whether it had to be started. */
    public boolean choose(Kata kata) {
        boolean started = folder.start(kata);
        state.put(CURRENT, kata.id());
        return started;
    }

    /** After the last comes the first. */
    public Kata after(Kata kata) {
        return katas.get((katas.indexOf(kata) + 1) % katas.size());
    }

    /** Every kata, starting with this one and ending with the one before it. */
    public List<Kata> inTurnFrom(Kata first) {
        return Stream.<Kata>iterate(first, this::after).limit(katas.size()).toList();
    }

    /** The first kata that is not started; or the first of all, if every kata is. */
    public Kata firstUnstarted() {
        return katas.stream()
                .filter(kata -> !folder.isStarted(kata))
                .findFirst()
                .orElse(katas.get(0));
    }
}
