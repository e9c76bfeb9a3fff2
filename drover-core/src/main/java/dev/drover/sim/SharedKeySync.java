package dev.drover.sim;

import dev.drover.htn.Blackboard;
import dev.drover.htn.Key;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the shared keys of one blackboard in step with those of its squad. What the member has changed goes first. */
final class SharedKeySync {
    final String squad;
    private final SquadBoard board;
    private final List<Key<?>> keys;

    /** The values as they were when the two last agreed. */
    private final @Nullable Object[] agreed;

    SharedKeySync(String squad, SquadBoard board, List<Key<?>> keys) {
        this.squad = squad;
        this.board = board;
        this.keys = keys;
        agreed = keys.stream().map(Key::initial).toArray();
    }

    void exchange(Blackboard own) {
        for (int index = 0; index < keys.size(); index++) {
            exchange(own, keys.get(index), index);
        }
    }

    /** The squad's board if the key is shared, and otherwise null. */
    @Nullable
    SquadBoard boardOf(Key<?> key) {
        return keys.contains(key) ? board : null;
    }

    void save(StateWriter out) {
        out.putString(squad);
        for (Object value : agreed) {
            SquadBoard.saveValue(value, out);
        }
    }

    void restore(StateReader in) {
        for (int index = 0; index < agreed.length; index++) {
            agreed[index] = SquadBoard.readValue(in);
        }
    }

    private <T> void exchange(Blackboard own, Key<T> key, int index) {
        T value = own.get(key);
        if (!Objects.equals(value, agreed[index])) {
            agreed[index] = value;
            board.set(key, value);
        } else if (board.has(key) && !Objects.equals(value, board.get(key))) {
            own.set(key, board.get(key));
            agreed[index] = own.get(key);
        }
    }
}
