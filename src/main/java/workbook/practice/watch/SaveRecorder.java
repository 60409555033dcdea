package workbook.practice.watch;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import workbook.kata.Kata;
import workbook.practice.NextStepFinder;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.FolderSnapshot;
import workbook.practice.folder.PracticeFolder;
import workbook.practice.folder.SafeFiles;
import workbook.practice.folder.SaveLog;
import workbook.text.WriteFailure;

/** Records each save that watch judges. Trouble with the disk gets one warning, and never stops practice. */
final class SaveRecorder {
    private final PracticeFolder folder;
    private final Consumer<Notice> notices;
    private boolean warned;

    SaveRecorder(PracticeFolder folder, Consumer<Notice> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /** Runs {@code judge}, which is empty if it gave up, and records the files that it saw with their state. */
    Optional<NextStepFinder.Early> around(Kata kata, Supplier<Optional<NextStepFinder.Early>> judge) {
        Instant time = Instant.now();
        FolderSnapshot before = FolderSnapshot.of(folder.of(kata));
        Optional<NextStepFinder.Early> step = judge.get();
        // If the files changed meanwhile, nobody knows which version got the verdict.
        SaveLog.State state = step.filter(any ->
                        before.stamp().equals(FolderSnapshot.of(folder.of(kata)).stamp()))
                .map(early -> SaveLog.State.of(early.step()))
                .orElse(SaveLog.State.CUT_SHORT);
        try {
            if (!before.files().isEmpty()) {
                SafeFiles.locked(folder, () -> {
                    new Attempts(folder, kata).currentLog().add(before, state, time);
                    return true;
                });
            }
        } catch (IOException e) {
            if (!warned) {
                notices.accept(new Notice.NotRecorded(new WriteFailure(e).cause()));
            }
            warned = true;
        }
        return step;
    }
}
