package workbook.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static workbook.text.Messages.message;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads text as editors save it and web pages copy it, and gives it back plain, line for line. */
public final class TextFile {
    private static final int MEGABYTE = 1 << 20;

    private TextFile() {}

    /** For code, features and other files that people write. They may have 1 MB. */
    public static String read(Path file) {
        return read(file, 1);
    }

    public static String read(Path file, int mostMegabytes) {
        return plain(readAsPasted(file, mostMegabytes));
    }

    public static String read(InputStream in, String name, int mostMegabytes) {
        return plain(readAsPasted(in, name, mostMegabytes));
    }

    /** Keeps the odd spaces and invisible characters, as a copy from an editor would. */
    public static String readAsPasted(Path file, int mostMegabytes) {
        if (Files.isDirectory(file)) {
            throw BadInput.withBrief(message("text.isFolder", file), message("text.isFolderInBrief"));
        }
        if (file.toString().matches("(?s).*\\.(java|feature)") && isPipeOrDevice(file)) {
            throw BadInput.withBrief(message("text.isPipe", file), message("text.isPipeInBrief"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > (long) mostMegabytes * MEGABYTE) {
                throw tooLarge(file.toString(), mostMegabytes);
            }
            return readAsPasted(in, file.toString(), mostMegabytes);
        } catch (NoSuchFileException e) {
            throw BadInput.withBrief(message("text.noFile", file), message("text.noFileInBrief", file));
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    private static String readAsPasted(InputStream in, String name, int mostMegabytes) {
        String text;
        try {
            byte[] bytes = in.readNBytes(mostMegabytes * MEGABYTE + 1);
            if (bytes.length > mostMegabytes * MEGABYTE) {
                throw tooLarge(name, mostMegabytes);
            }
            text = decode(bytes);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
        if (text.indexOf('\0') >= 0) {
            throw BadInput.withBrief(message("text.isNotText", name), message("text.isNotTextInBrief"));
        }
        text = text.replace("\r\n", "\n").replace('\r', '\n');
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Opening one may wait for ever. */
    public static boolean isPipeOrDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
    }

    /** Turns odd spaces into plain ones, and leaves out invisible characters. */
    public static String plain(String text) {
        if (text.chars().noneMatch(c -> isInvisible(c) || isOddSpace(c))) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        text.chars().filter(c -> !isInvisible(c)).forEach(c -> plain.append(isOddSpace(c) ? ' ' : (char) c));
        return plain.toString();
    }

    /** The byte-order mark, marks without width, and the Ctrl-Z that ends some old files. */
    private static boolean isInvisible(int c) {
        return c == 0xfeff || (0x200b <= c && c <= 0x200f) || c == 0x2060 || c == 0x1a;
    }

    private static boolean isOddSpace(int c) {
        return c > 0x7f && Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    /**
     * This is the one place where we guess instead of calling a library. Each library that was tried misread some real
     * files; docs/figures.md has the figures. Add nothing here, and replace this method if
     * one library call can read them all.
     */
    public static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            // A byte-order mark, or the zero half of a first character in ASCII.
            if ((bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe) || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, UTF_16LE);
            }
            if ((bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff) || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, UTF_16BE);
            }
        }
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\ufffd') < 0 || isValid(bytes, UTF_8)) {
            return text;
        }
        // What Windows saves as "ANSI": in Korea, or else in the West.
        boolean korean = Charset.isSupported("MS949") && isValid(bytes, Charset.forName("MS949"));
        return new String(bytes, Charset.forName(korean ? "MS949" : "windows-1252"));
    }

    private static boolean isValid(byte[] bytes, Charset charset) {
        try {
            charset.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static BadInput tooLarge(String name, int mostMegabytes) {
        return BadInput.withBrief(
                message("text.isTooLarge", name, mostMegabytes), message("text.isTooLargeInBrief", mostMegabytes));
    }

    private static BadInput unreadable(String name, IOException e) {
        if (Windows.isFileInUse(e)) {
            return BadInput.withBrief(message("text.isLocked", name), message("text.isLockedInBrief"));
        }
        String cause = e instanceof AccessDeniedException ? message("text.permissionDenied") : e.getMessage();
        return BadInput.withBrief(message("text.cannotRead", name, cause), message("text.cannotReadInBrief", cause));
    }
}
