package workbook.text;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Knows the ways in which Windows treats files differently from other systems. */
public final class Windows {
    public static final boolean IS_THIS_SYSTEM = File.separatorChar == '\\';

    private Windows() {}

    /**
     * Whether the error comes from a file that a program has open. Java reports that as "access denied" or in the
     * system's own language, so the sign is that the file's permissions allow the change.
     */
    static boolean isFileInUse(IOException error) {
        if (!IS_THIS_SYSTEM
                || !(error instanceof FileSystemException refused)
                || error instanceof FileAlreadyExistsException) {
            return false;
        }
        String file = refused.getOtherFile() != null ? refused.getOtherFile() : refused.getFile();
        return file != null && Files.isRegularFile(Path.of(file)) && Files.isWritable(Path.of(file));
    }

    /** Whether the text has a letter that would become "?" on Java's command line or in a pipe. */
    public static boolean codePageLacks(String text) {
        return IS_THIS_SYSTEM
                && !Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode(text);
    }
}
