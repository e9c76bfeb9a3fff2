package dev.drover.sim.internal.shots;

import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.orders.QuarryFormat;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;

/** An agent's firing of one weapon at one quarry. Times are by the simulation's clock. */
public final class Burst {
    final Weapon weapon;
    Quarry quarry;

    /** How many shots it is to have, or 0 for no limit. */
    int shots;

    int fired;

    /** Whether the agent's mind began it, so that it waits while that mind's brain is paused. */
    boolean isOfMind;

    FireStatus status = FireStatus.FIRING;

    /** From when nothing but its heading or its line has kept the agent from firing. It may lie ahead. */
    double readyAt;

    /** When the target is next looked at. */
    double dueAt;

    Burst(Weapon weapon, Quarry quarry) {
        this.weapon = weapon;
        this.quarry = quarry;
    }

    public FireStatus status() {
        return status;
    }

    public int fired() {
        return fired;
    }

    boolean lacksLine() {
        return status == FireStatus.OBSTRUCTED || status == FireStatus.FRIEND_IN_LINE;
    }

    /** For how long the agent has been ready, and has not fired. */
    public double secondsHeld(double now) {
        return status == FireStatus.IDLE || status == FireStatus.FIRING ? 0 : Math.max(0, now - readyAt);
    }

    void save(RecordWriter record, ValuePool<Weapon> weapons) {
        record.begin()
                .integer("weapon", weapons.numberOf(weapon))
                .record("target", quarry, QuarryFormat::save)
                .integer("shots", shots)
                .integer("fired", fired)
                .flag("ofMind", isOfMind)
                .text("status", status.name())
                .number("readyAt", readyAt)
                .number("dueAt", dueAt)
                .end();
    }

    static Burst read(SavedRecord saved, List<Weapon> weapons) {
        Burst burst = new Burst(saved.itemOf("weapon", weapons), QuarryFormat.read(saved.reader("target")));
        burst.shots = saved.integer("shots", 0, Integer.MAX_VALUE);
        burst.fired = saved.integer("fired", 0, Integer.MAX_VALUE);
        burst.isOfMind = saved.flag("ofMind");
        burst.status = saved.constant("status", FireStatus.values());
        burst.readyAt = saved.bounded("readyAt");
        burst.dueAt = saved.bounded("dueAt");
        return burst;
    }
}
