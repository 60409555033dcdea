package workbook.ui.ide;

import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.TestCaseStarted;
import io.cucumber.plugin.event.TestRunFinished;
import io.cucumber.plugin.event.TestSourceRead;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;
import workbook.catalog.Catalog;
import workbook.code.sandbox.Jvms;
import workbook.code.sandbox.Workshop;
import workbook.kata.Kata;
import workbook.kata.KataFiles;
import workbook.practice.folder.FolderLink;
import workbook.practice.folder.PracticeFolder;
import workbook.text.Bundle;
import workbook.ui.terminal.Screen;

/** A Cucumber plug-in that knows which features are running, and says at the end whose code they tested. */
public final class IdeRun implements ConcurrentEventListener {
    private static final String FOLDER_FILE = "practice-folder.txt";

    /** Cucumber creates the plug-in and the object factory apart, so only a static field can connect them. */
    private static volatile @Nullable IdeRun latest;

    final Catalog catalog = FolderLink.addAll(practiceFolder(), new Catalog(Jvms.OWN));
    final Workshop workshop = Workshop.inThisJvm();

    private final Set<Path> features = ConcurrentHashMap.newKeySet();
    private final Map<Thread, Path> running = new ConcurrentHashMap<>();
    private final Set<String> notes = new CopyOnWriteArraySet<>();

    @SuppressWarnings("StaticAssignmentInConstructor")
    public IdeRun() {
        latest = this;
    }

    /** A run without the plug-in gets one that hears nothing. That is enough for the steps that Cucumber finds by itself. */
    static IdeRun latest() {
        return Objects.requireNonNullElseGet(latest, IdeRun::new);
    }

    /** The folder in {@code -Dpractice.dir}, or else the one that the profile compiled. An IDE may start anywhere. */
    public static PracticeFolder practiceFolder() {
        String compiled = Bundle.has(FOLDER_FILE)
                ? Bundle.read(FOLDER_FILE).strip()
                : PracticeFolder.usualRoot().toString();
        Path folder = Path.of(System.getProperty("practice.dir", compiled))
                .toAbsolutePath()
                .normalize();
        Path here = Path.of("").toAbsolutePath();
        return new PracticeFolder(folder.startsWith(here) ? here.relativize(folder) : folder);
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(TestSourceRead.class, read -> features.add(file(read.getUri())));
        events.registerHandlerFor(
                TestCaseStarted.class,
                started -> running.put(
                        Thread.currentThread(), file(started.getTestCase().getUri())));
        events.registerHandlerFor(TestRunFinished.class, finished -> {
            notes.forEach(note -> System.out.println("\n" + Screen.plain(note)));
            workshop.close();
            catalog.close();
        });
    }

    void sayAtTheEnd(String note) {
        notes.add(note);
    }

    /** The katas of the features that Cucumber has read so far. */
    List<Kata> katas() {
        return features.stream()
                .flatMap(file -> kataOf(file).stream())
                .distinct()
                .toList();
    }

    Optional<Path> runningFeature() {
        return Optional.ofNullable(running.get(Thread.currentThread()));
    }

    /** A feature lies in or below its kata's own folder, or a folder that has the kata's id as its name. */
    synchronized Optional<Kata> kataOf(Path feature) {
        return Optional.ofNullable(feature.getParent())
                .flatMap(folder -> Files.exists(folder.resolve(KataFiles.REFERENCE))
                        ? Optional.of(catalog.inFolder(folder))
                        : catalog.find(String.valueOf(folder.getFileName())).or(() -> kataOf(folder)));
    }

    private static Path file(URI uri) {
        return "file".equals(uri.getScheme()) ? Path.of(uri) : Path.of(uri.getSchemeSpecificPart());
    }
}
