package workbook.practice.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import workbook.text.TextFile;
import workbook.text.WriteFailure;

/**
 * The little that is remembered between commands, as lines of key=value: the current kata, which are test-first,
 * the hints seen and the checks passed. All of it can be done without, so trouble with the file gets a warning and
 * never stops practice.
 */
public final class State {
    private static final String FORMAT = "format";
    private static final String VERSION = "1";
    private static final int MOST_BYTES = 1 << 20;

    /** A setting of test-first that is cut short must not pass for "false". */
    private static final Pattern ENTRY =
            Pattern.compile("(?!test-first\\.[^=]*=(?!(?:true|false)$))([^=\\p{Cc}]+)=(\\P{Cc}*)");

    private final PracticeFolder folder;
    private final Path file;
    private final Consumer<String> warn;

    /** What could not be written still holds until this command ends. */
    private final Map<String, String> unsaved = new HashMap<>();

    private final Set<String> warned = new HashSet<>();

    private record Stored(Map<String, String> entries, boolean isNewer, boolean damaged) {}

    public State(PracticeFolder folder, Consumer<String> warn) {
        this.folder = folder;
        this.file = folder.records().resolve(PracticeFolder.STATE);
        this.warn = warn;
    }

    public Optional<String> get(String key) {
        return get(key, read());
    }

    private Optional<String> get(String key, Stored stored) {
        return Optional.ofNullable(unsaved.getOrDefault(key, stored.entries().get(key)));
    }

    public void put(String key, String value) {
        Stored stored = read();
        if (get(key, stored).equals(Optional.of(value)) && !stored.damaged()) {
            return;
        }
        unsaved.put(key, value);
        try {
            if (SafeFiles.locked(folder, this::save)) {
                unsaved.clear();
            }
        } catch (IOException e) {
            WriteFailure failure = new WriteFailure(e);
            warnOnce(message("practice.cannotWriteState", folder.records(), failure.cause()) + " "
                    + failure.advice(message("practice.makeStateWritable")));
        }
    }

    private boolean save() throws IOException {
        Stored stored = read();
        if (stored.isNewer()) {
            return false;
        }
        Map<String, String> entries = new TreeMap<>(stored.entries());
        entries.putAll(unsaved);
        entries.remove(FORMAT);
        String text = entries.entrySet().stream()
                .map(entry -> entry + "\n")
                .collect(Collectors.joining("", FORMAT + "=" + VERSION + "\n", ""));
        if (stored.damaged()) {
            setAside();
        }
        SafeFiles.replace(file, text.getBytes(UTF_8));
        return true;
    }

    /** It is copied and not moved, so that after a kill the next command still sees the damage, and warns of it. */
    private void setAside() throws IOException {
        Path copy = Stream.iterate(1, number -> number + 1)
                .map(number -> file.resolveSibling("state.damaged-" + number))
                .filter(name -> !Files.exists(name, NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        SafeFiles.copy(file, copy);
        warnOnce(message("practice.stateSetAside", copy));
    }

    private Stored read() {
        if (!Files.exists(file)) {
            return new Stored(Map.of(), false, false);
        }
        List<String> lines = lines();
        Map<String, String> entries = new HashMap<>();
        lines.stream()
                .map(ENTRY::matcher)
                .filter(Matcher::matches)
                .forEach(entry -> entries.put(entry.group(1), entry.group(2)));
        // A later format may hold lines of any shape, so only its number is asked of it.
        String format = entries.getOrDefault(FORMAT, "");
        if (format.matches("[1-9]\\d*") && !format.equals(VERSION)) {
            warnOnce(message("practice.stateIsNewer", file));
            return new Stored(Map.of(), true, false);
        }
        boolean damaged = !format.equals(VERSION) || entries.size() != lines.size();
        if (damaged) {
            warnOnce(message("practice.stateIsDamaged", file));
        }
        return new Stored(entries, false, damaged);
    }

    /** A crash of the computer can leave zeros in a part of the file. */
    private List<String> lines() {
        try (InputStream in = Files.newInputStream(file)) {
            return TextFile.plain(TextFile.decode(in.readNBytes(MOST_BYTES)))
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private void warnOnce(String message) {
        if (warned.add(message)) {
            warn.accept(message);
        }
    }
}
