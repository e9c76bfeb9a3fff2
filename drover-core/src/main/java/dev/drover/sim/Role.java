package dev.drover.sim;

import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.PlannerSettings;
import dev.drover.internal.Require;
import dev.drover.state.internal.RecordWriter;
import java.util.ArrayList;
import java.util.List;

/** All that a sort of agent thinks with: networks, senses, and the keys that it shares with its squad. Immutable. */
public final class Role {
    final Domain domain;
    final List<Sense> senses;
    final List<Key<?>> shared;
    final double interval;

    private Role(Domain domain, List<Sense> senses, List<Key<?>> shared, double interval) {
        this.domain = domain;
        this.senses = senses;
        this.shared = shared;
        this.interval = interval;
    }

    public static Role of(Domain domain) {
        return new Role(domain, List.of(), List.of(), 0.2);
    }

    /** Adds a sense, which runs after those that it has. */
    public Role with(Sense sense) {
        sense.keys().forEach(this::requireOwn);
        return new Role(domain, plus(senses, sense), shared, interval);
    }

    /**
     * What one member of a squad writes to this key, the others find in theirs of the same name at their next thought.
     */
    public Role sharing(Key<?> key) {
        requireOwn(key);
        SquadBoard.requireShareable(key);
        return new Role(domain, senses, plus(shared, key), interval);
    }

    /**
     * The seconds between two thoughts, 0.2 by default. With 0 it thinks in every step. An event about the agent brings
     * the next one forward.
     */
    public Role thinkingEvery(double seconds) {
        return new Role(domain, senses, shared, Require.between("thinkEvery", seconds, 0, 3600));
    }

    public Domain domain() {
        return domain;
    }

    /** Adds its settings to the open record. Its networks count in the hash of each brain. */
    RecordWriter save(RecordWriter record) {
        PlannerSettings planner = domain.settings();
        return record.number("thinkEvery", interval)
                .integer("maxSteps", planner.maxSteps())
                .integer("maxExpansions", planner.maxExpansions())
                .integer("expansionsPerUpdate", planner.expansionsPerUpdate())
                .number("retryDelay", planner.retryDelay());
    }

    private void requireOwn(Key<?> key) {
        if (!domain.keys().all().contains(key)) {
            throw new IllegalArgumentException("the key \"" + key + "\" is not one of the domain's");
        }
    }

    private static <T> List<T> plus(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(item);
        return longer;
    }
}
