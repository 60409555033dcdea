package workbook.input;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Says in plain words why something could not be written, and what to do about it. */
@API(status = INTERNAL)
public record WriteFailure(IOException error) {
    /** Java gives only the system's own words. These are those of Linux, macOS and Windows. */
    private static final Pattern FULL = Pattern.compile("No space left|not enough space|quota exceeded");

    public String cause() {
        if (isDiskFull()) {
            return "the disk is full";
        }
        if (error instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = error instanceof FileSystemException problem ? problem.getReason() : error.getMessage();
        return reason == null ? "something else is in the way" : reason;
    }

    /** {@code usual} is the advice for every cause but a full disk. */
    public String advice(String usual) {
        return isDiskFull() ? "Free some space, and try again." : usual;
    }

    private boolean isDiskFull() {
        return FULL.matcher(String.valueOf(error.getMessage())).find();
    }
}
