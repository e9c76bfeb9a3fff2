package dev.drover.formats;

import java.io.IOException;

/** A file cannot be used. The message names the file, the line where there is one, the cause and the likely fix. */
public final class BadFileException extends IOException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String problem;

    BadFileException(String file, int line, String problem) {
        super(file + (line > 0 ? ":" + line : "") + ": " + problem);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }

    /** The same with the path to a node of a network. */
    BadFileException within(String path) {
        return new BadFileException(file, line, "in " + path + ": " + problem);
    }

    public String file() {
        return file;
    }

    /** From 1, or 0 if the problem is with the file as a whole. */
    public int line() {
        return line;
    }
}
