package dev.drover.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** The text of a file, and its name for messages. */
record TextFile(String path, String text) {
    static TextFile read(Assets assets, String path, int mostCharacters) throws BadFileException {
        try (InputStream in = assets.open(path);
                Reader reader = new YamlUnicodeReader(in)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[8192];
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
                if (text.append(buffer, 0, read).length() > mostCharacters) {
                    throw new BadFileException(
                            path, 0, "the file is longer than the limit of " + mostCharacters + " characters");
                }
            }
            return new TextFile(path, text.toString());
        } catch (BadFileException tooLong) {
            throw tooLong;
        } catch (CharacterCodingException notText) {
            throw new BadFileException(path, 0, "the file is not UTF-8 text; save it as UTF-8");
        } catch (IOException unreadable) {
            String reason =
                    String.valueOf(unreadable.getMessage()).replace(path, "").replaceAll("^[ (:]+|\\)$", "");
            throw new BadFileException(
                    path,
                    0,
                    "cannot read the file" + (reason.isEmpty() ? "" : " (" + reason + ")") + "; check the path");
        }
    }

    /** The path of a file that this one names. */
    String resolve(String named) {
        String other = named.replace('\\', '/');
        boolean absolute = other.startsWith("/") || other.matches("[A-Za-z]:/.*");
        return absolute
                ? other
                : path.substring(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1) + other;
    }

    BadFileException error(int line, String problem) {
        return new BadFileException(path, line, problem);
    }
}
