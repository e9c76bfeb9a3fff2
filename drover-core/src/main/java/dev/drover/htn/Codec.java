package dev.drover.htn;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Saves and hashes the values of an object key. For an entity of the game, write its id and look it up again. */
public interface Codec<T> {
    void write(T value, StateWriter out);

    T read(StateReader in);
}
