package dev.drover.state;

/** Bytes or a snapshot that cannot be taken. The message says why, and nothing has been changed. */
public final class BadStateException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadStateException(String problem) {
        super(problem);
    }

    /** For whatever a reader threw on meeting bytes that were not written for it. */
    public BadStateException(String problem, RuntimeException cause) {
        super(
                problem
                        + (cause instanceof IllegalArgumentException && cause.getMessage() != null
                                ? ": " + cause.getMessage()
                                : ""),
                cause);
    }
}
