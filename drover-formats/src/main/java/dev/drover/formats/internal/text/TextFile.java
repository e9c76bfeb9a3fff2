package dev.drover.formats.internal.text;

import dev.drover.formats.Assets;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.function.ToIntFunction;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** The text of a file, with its path for messages. */
public record TextFile(String path, String text) {
    private static final int HEAD_LENGTH = 8192;

    /**
     * Reads a whole file. Once its head has been read, {@code limit} is given that, and returns how many characters the
     * whole may have.
     */
    public static TextFile read(Assets assets, String path, ToIntFunction<TextFile> limit) {
        try (InputStream in = assets.open(path);
                Reader reader = new YamlUnicodeReader(in)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[HEAD_LENGTH];
            int maxLength = 0;
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
                if (text.append(buffer, 0, read).length() < HEAD_LENGTH) {
                    continue;
                }
                maxLength = maxLength > 0 ? maxLength : limit.applyAsInt(new TextFile(path, text.toString()));
                if (text.length() > maxLength) {
                    throw new ReadException(
                            path, 0, "the file is longer than the limit of " + maxLength + " characters");
                }
            }
            return new TextFile(path, text.toString());
        } catch (CharacterCodingException notText) {
            throw new ReadException(path, 0, "the file is not UTF-8 text; save it as UTF-8");
        } catch (IOException unreadable) {
            throw cannotRead(path, unreadable);
        }
    }

    public static ReadException cannotRead(String path, IOException failure) {
        String reason = String.valueOf(failure.getMessage()).replace(path, "").replaceAll("^[ (:]+|\\)$", "");
        return new ReadException(
                path, 0, "cannot read the file" + (reason.isEmpty() ? "" : " (" + reason + ")") + "; check the path");
    }

    /**
     * Returns the path of a file that this one names. It has no ".." after a folder, since a jar cannot follow that.
     */
    public String resolve(String named) {
        String other = named.replace('\\', '/');
        if (other.startsWith("/") || other.matches("[A-Za-z]:/.*")) {
            return other;
        }
        String folder = path.substring(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        for (String step : other.substring(0, other.lastIndexOf('/') + 1).split("/", -1)) {
            if (step.equals("..")) {
                folder = parentOf(folder);
            } else if (!step.isEmpty() && !step.equals(".")) {
                folder += step + "/";
            }
        }
        return folder + other.substring(other.lastIndexOf('/') + 1);
    }

    /** A folder's path is empty or ends with a separator. */
    private static String parentOf(String folder) {
        int end = folder.length() - 1;
        int start = Math.max(folder.lastIndexOf('/', end - 1), folder.lastIndexOf('\\', end - 1)) + 1;
        String name = folder.substring(start, Math.max(start, end));
        if (name.equals(".")) {
            return parentOf(folder.substring(0, start));
        }
        return name.isEmpty() || name.equals("..") || name.endsWith(":") ? folder + "../" : folder.substring(0, start);
    }

    public ReadException error(int line, String problem) {
        return new ReadException(path, line, problem);
    }
}
