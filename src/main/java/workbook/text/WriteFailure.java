package workbook.text;

import static workbook.text.Messages.message;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.regex.Pattern;

/** Says in plain words why something could not be written, and what to do about it. */
public record WriteFailure(IOException error) {
    /** Java gives only the system's own words. These are those of Linux, macOS and Windows, in English and Korean. */
    private static final Pattern FULL =
            Pattern.compile("No space left|not enough space|quota exceeded|공간이 (부족|없음)|할당량이 초과");

    public String cause() {
        if (isDiskFull()) {
            return message("text.diskIsFull");
        }
        if (Windows.isFileInUse(error)) {
            return message("text.anotherProgramHasFileOpen");
        }
        if (error instanceof AccessDeniedException) {
            return message("text.permissionDenied");
        }
        String reason = error instanceof FileSystemException problem ? problem.getReason() : error.getMessage();
        return reason == null ? message("text.somethingElseIsInWay") : reason;
    }

    /** {@code usual} is the advice for every cause but a full disk and a file that is in use. */
    public String advice(String usual) {
        if (isDiskFull()) {
            return message("text.freeSomeSpace");
        }
        return Windows.isFileInUse(error) ? message("text.closeItInThatProgram") : usual;
    }

    private boolean isDiskFull() {
        return FULL.matcher(String.valueOf(error.getMessage())).find();
    }
}
