package dev.drover.formats.internal.text;

/**
 * A mistake in a file. It is unchecked so that readers can use plain lambdas, and every exported method turns it into a
 * {@code BadFileException}.
 */
public final class ReadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String problem;

    /** Lines count from 1, and 0 stands for the file as a whole. */
    public ReadException(String file, int line, String problem) {
        super(file + (line > 0 ? ":" + line : "") + ": " + problem);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }

    public String problem() {
        return problem;
    }
}
