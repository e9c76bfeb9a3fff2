package dev.drover.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** The text of a file, its name for messages, and the places that it may name. */
record TextFile(String path, String text, NamedPlaces places) {
    TextFile(String path, String text) {
        this(path, text, new NamedPlaces());
    }

    private static final int HEAD_LENGTH = 8192;

    /** Looks at the start of a long file, and says how many characters the whole may have. */
    interface Limit {
        int given(TextFile start) throws BadFileException;
    }

    static TextFile read(Assets assets, String path, Limit limit) throws BadFileException {
        try (InputStream in = assets.open(path);
                Reader reader = new YamlUnicodeReader(in)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[HEAD_LENGTH];
            int mostCharacters = 0;
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
                if (text.append(buffer, 0, read).length() < HEAD_LENGTH) {
                    continue;
                }
                mostCharacters = mostCharacters > 0 ? mostCharacters : limit.given(new TextFile(path, text.toString()));
                if (text.length() > mostCharacters) {
                    throw new BadFileException(
                            path, 0, "the file is longer than the limit of " + mostCharacters + " characters");
                }
            }
            return new TextFile(path, text.toString());
        } catch (BadFileException refused) {
            throw refused;
        } catch (CharacterCodingException notText) {
            throw new BadFileException(path, 0, "the file is not UTF-8 text; save it as UTF-8");
        } catch (IOException unreadable) {
            throw cannotRead(path, unreadable);
        }
    }

    static BadFileException cannotRead(String path, IOException failure) {
        String reason = String.valueOf(failure.getMessage()).replace(path, "").replaceAll("^[ (:]+|\\)$", "");
        return new BadFileException(
                path, 0, "cannot read the file" + (reason.isEmpty() ? "" : " (" + reason + ")") + "; check the path");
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
