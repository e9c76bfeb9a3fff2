package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One agent's locks of one kind. A lock belongs to a tag, which nodes may share, or to one decorator. */
public final class Locks {
    private final Brain brain;

    /** When each lock ends, by the brain's clock. */
    private final Map<String, Double> byTag = new TreeMap<>();

    private final Map<Integer, Double> byDecorator = new TreeMap<>();

    Locks(Brain brain) {
        this.brain = brain;
    }

    /** Infinity locks until a reset. A lock that would last longer anyway stays. */
    public void lock(String tag, double seconds) {
        lock(byTag, tag, seconds);
    }

    /** Locks the step's decorator, for every use of its node by this agent. */
    public void lock(Step owner, double seconds) {
        lock(byDecorator, owner.bound().id, seconds);
    }

    public boolean isLocked(String tag) {
        return lasts(byTag.get(tag));
    }

    public boolean isLocked(Step owner) {
        return lasts(byDecorator.get(owner.bound().id));
    }

    /** Unlocks the tag and its sub-tags: "attack" covers "attack.melee". */
    public void reset(String tag) {
        byTag.keySet().removeIf(locked -> locked.equals(tag) || locked.startsWith(tag + "."));
    }

    public void resetUntagged() {
        byDecorator.clear();
    }

    public void resetAll() {
        byTag.clear();
        byDecorator.clear();
    }

    void save(StateWriter out) {
        PersistentState.save(byTag, out, out::putString, out::putDouble);
        PersistentState.save(byDecorator, out, out::putInt, out::putDouble);
    }

    void restore(StateReader in) {
        PersistentState.restore(byTag, in, in::getString, in::getDouble);
        PersistentState.restore(byDecorator, in, in::getInt, in::getDouble);
    }

    private <K> void lock(Map<K, Double> locks, K owner, double seconds) {
        double end = brain.time() + Require.between("seconds", seconds, 0, Double.POSITIVE_INFINITY);
        Double earlier = locks.get(owner);
        locks.put(owner, earlier == null ? end : Math.max(earlier, end));
    }

    private boolean lasts(@Nullable Double end) {
        return end != null && !Interval.isOver(end - brain.time());
    }
}
