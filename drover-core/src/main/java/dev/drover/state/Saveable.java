package dev.drover.state;

/** State that goes into a snapshot and comes back from it. */
public interface Saveable {
    void save(StateWriter out);

    /** Reads all that {@link #save} wrote, in the same order. */
    void restore(StateReader in);
}
