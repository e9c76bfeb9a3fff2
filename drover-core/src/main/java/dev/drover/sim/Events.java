package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.internal.EventLog;

/**
 * A cursor over what happened in the last step, in order of the agents' indexes. It allocates nothing.
 *
 * <pre>{@code
 * for (Events events = simulation.events(); events.next(); ) {
 *     if (events.type() == EventType.ARRIVED) celebrate(events.agent());
 * }
 * }</pre>
 */
public final class Events {
    /** The log numbers the types in the order of their declaration. */
    private static final EventType[] TYPES = EventType.values();

    private final EventLog log;
    private int position = -1;

    Events(EventLog log) {
        this.log = log;
    }

    /** Moves to the next event, and says whether there is one. */
    public boolean next() {
        position = Math.min(position + 1, log.size());
        return position < log.size();
    }

    public EventType type() {
        return TYPES[log.type(current())];
    }

    public AgentId agent() {
        return log.agent(current());
    }

    void rewind() {
        position = -1;
    }

    /** Whether {@link #next} has said that there are no more. */
    boolean isAtEnd() {
        return position >= log.size();
    }

    private int current() {
        if (position < 0 || position >= log.size()) {
            throw new IllegalStateException("there is no event here: read one only after next() has returned true");
        }
        return position;
    }
}
