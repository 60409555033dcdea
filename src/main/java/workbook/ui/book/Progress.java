package workbook.ui.book;

import static workbook.text.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.practice.NextStep;
import workbook.practice.NextStepFinder;
import workbook.practice.Practice;
import workbook.practice.folder.Attempts;
import workbook.practice.folder.PracticeFolder;
import workbook.scenarios.FeatureFile;

/** How far the learner is with one kata: the run of their code, what stood in its way, and their saves. */
public final class Progress {
    final Edition edition;

    /** Empty if the scenarios ran, since their outcomes then give the status. */
    final Optional<Status> notRun;

    /** What the run left out, and why. */
    final List<String> notes;

    final List<SaveHistory> history;

    /** Whether our scenarios did not run, because the learner works test-first. */
    final boolean oursAreHidden;

    /** For an edition that is not of a practice folder. */
    Progress(Edition edition) {
        this(
                edition,
                Optional.of(new Status(Mark.WAITING, message("book.notRun"), edition.trouble(), ""))
                        .filter(any -> !edition.trouble().isEmpty()),
                List.of(),
                List.of(),
                false);
    }

    private Progress(
            Edition edition,
            Optional<Status> notRun,
            List<String> notes,
            List<SaveHistory> history,
            boolean oursAreHidden) {
        this.oursAreHidden = oursAreHidden;
        this.edition = edition;
        this.notRun = notRun;
        this.notes = notes;
        this.history = history;
    }

    /** A feature of the learner's that cannot be read is left out, and the others still run. */
    public static Progress of(Kata kata, Practice practice, Workshop workshop) {
        PracticeFolder folder = practice.folder();
        List<String> notes = new ArrayList<>();
        List<FeatureFile> theirs = practice.workOn(kata).features(broken -> notes.add(broken.getMessage()));
        List<FeatureFile> features = new NextStepFinder(practice, workshop).featuresWithoutSolution(kata, theirs);
        NextStep step = NextStepFinder.forFeatures(kata, features, folder, workshop);
        Optional<Status> notRun = Status.whyNotRun(step, folder);
        return new Progress(
                Edition.of(step, features, notRun),
                notRun,
                notes,
                SaveHistory.of(new Attempts(folder, kata)),
                features.stream().noneMatch(FeatureFile::isOurs)
                        && practice.workOn(kata).isTestFirst());
    }
}
