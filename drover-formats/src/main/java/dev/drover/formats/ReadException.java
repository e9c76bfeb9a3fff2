package dev.drover.formats;

/**
 * A mistake in a file. It is unchecked so that readers can use plain lambdas, and every exported method turns it into a
 * {@code BadFileException}.
 */
final class ReadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String problem;

    /** Lines count from 1, and 0 stands for the file as a whole. */
    ReadException(String file, int line, String problem) {
        super(file + (line > 0 ? ":" + line : "") + ": " + problem);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }

    String file() {
        return file;
    }

    int line() {
        return line;
    }

    String problem() {
        return problem;
    }
}
