package workbook.ui.jshell;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * A compiler plug-in that saves the source of each snippet that JShell compiles. Code at the prompt has no other way to
 * read what was typed.
 *
 * <p>It is registered under {@code jshell/} in the resources, where no other compiler finds it. It may use only the JDK.
 */
public final class SnippetSaver implements Plugin {
    public static final String NAME = "kata-snippets";

    @Override
    public String getName() {
        return NAME;
    }

    /** The compiler splits the folder's path at its spaces. Each shell gets a folder inside it, named by its process. */
    @Override
    public void init(JavacTask task, String... words) {
        Path folder = Path.of(
                String.join(" ", words), Long.toString(ProcessHandle.current().pid()));
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.GENERATE) {
                    save(event, folder);
                }
            }
        });
    }

    private static void save(TaskEvent event, Path folder) {
        try {
            Path file = Files.createDirectories(folder)
                    .resolve(event.getTypeElement().getQualifiedName() + ".java");
            folder.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            Files.writeString(file, event.getSourceFile().getCharContent(true));
        } catch (IOException | InvalidPathException noRoom) {
            // The shell works all the same. Whoever needs the file says that it is missing.
        }
    }
}
