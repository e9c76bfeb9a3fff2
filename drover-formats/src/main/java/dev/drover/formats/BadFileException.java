package dev.drover.formats;

import dev.drover.formats.internal.text.ReadException;
import java.io.IOException;
import java.util.function.Supplier;

/** A file cannot be used. The message names the file, the line if there is one, the cause and the likely fix. */
public final class BadFileException extends IOException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String problem;

    private BadFileException(ReadException mistake) {
        super(mistake.getMessage());
        file = mistake.file();
        line = mistake.line();
        problem = mistake.problem();
    }

    /** Runs a reader, and throws the mistake that it finds as this checked exception. */
    static <T> T catching(Supplier<T> reader) throws BadFileException {
        try {
            return reader.get();
        } catch (ReadException mistake) {
            throw new BadFileException(mistake);
        }
    }

    /** Returns the form in which a mistake that a game's factory threw passes back through the readers. */
    ReadException unchecked() {
        return new ReadException(file, line, problem);
    }

    public String file() {
        return file;
    }

    /** Returns the line, counted from 1, or 0 if the problem is with the file as a whole. */
    public int line() {
        return line;
    }
}
