package dev.drover.sim.internal.agents;

import dev.drover.body.internal.IdPool;
import dev.drover.internal.IndexMap;
import dev.drover.projectile.Weapon;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When each agent may next fire each of its weapons. Equal weapons are one weapon. */
public final class Reloads {

    private static final class Reload {
        final Weapon weapon;

        /** By the simulation's clock. */
        double endsAt;

        Reload(Weapon weapon) {
            this.weapon = weapon;
        }
    }

    private final Clock clock;
    private final IndexMap<List<Reload>> byAgent = new IndexMap<>();

    public Reloads(Clock clock) {
        this.clock = clock;
    }

    /** By the simulation's clock. It is negative for a weapon that the agent has not fired lately. */
    public double endsAt(int agent, Weapon weapon) {
        Reload reload = find(agent, weapon);
        return reload == null ? -1 : reload.endsAt;
    }

    /** It is 0 for a weapon that is ready. */
    public double secondsLeft(int agent, Weapon weapon) {
        Reload reload = find(agent, weapon);
        return reload == null || reload.endsAt - clock.seconds < Clock.ROUNDING ? 0 : reload.endsAt - clock.seconds;
    }

    /**
     * The agent has fired. If its last reload ended within this step, the next counts from that moment, so the rate of
     * fire does not depend on the length of a step.
     */
    public void begin(int agent, Weapon weapon, double dt) {
        Reload last = find(agent, weapon);
        double late = last == null ? 0 : clock.seconds - last.endsAt;
        set(agent, weapon, clock.seconds - (late < dt - Clock.ROUNDING ? late : 0) + weapon.reload());
    }

    public void setSecondsLeft(int agent, Weapon weapon, double seconds) {
        set(agent, weapon, clock.seconds + seconds);
    }

    public void forget(int agent) {
        byAgent.set(agent, null);
    }

    public void save(StateWriter out) {
        ValuePool<Weapon> weapons = new ValuePool<>();
        RecordWriter record = out.beginRecord().beginList("reloads");
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            out.label(agent, "reload");
            for (Reload reload : byAgent.require(agent)) {
                record.begin()
                        .integer("agent", agent)
                        .integer("weapon", weapons.numberOf(reload.weapon))
                        .number("endsAt", reload.endsAt)
                        .end();
            }
        }
        out.label(Difference.NO_AGENT, "weapons");
        record.end().list("weapons", weapons.values, Weapon::save).end();
    }

    public void restore(StateReader in, IdPool ids) {
        SavedRecord saved = in.getRecord();
        List<Weapon> weapons = saved.list("weapons", Weapon::read);
        byAgent.clear();
        for (SavedRecord each : saved.list("reloads")) {
            add(ids.requireAlive(each.integer("agent")), each.itemOf("weapon", weapons)).endsAt =
                    each.bounded("endsAt");
        }
    }

    private void set(int agent, Weapon weapon, double endsAt) {
        Reload reload = find(agent, weapon);
        if (reload == null && byAgent.get(agent) != null) {
            // A game may make a new weapon for every shot, so reloads that are over make room.
            byAgent.require(agent).removeIf(other -> other.endsAt + other.weapon.reload() < clock.seconds);
        }
        (reload != null ? reload : add(agent, weapon)).endsAt = endsAt;
    }

    private Reload add(int agent, Weapon weapon) {
        if (byAgent.get(agent) == null) {
            byAgent.set(agent, new ArrayList<>(2));
        }
        Reload reload = new Reload(weapon);
        byAgent.require(agent).add(reload);
        return reload;
    }

    private @Nullable Reload find(int agent, Weapon weapon) {
        List<Reload> reloads = byAgent.get(agent);
        for (int index = 0; reloads != null && index < reloads.size(); index++) {
            if (reloads.get(index).weapon.equals(weapon)) {
                return reloads.get(index);
            }
        }
        return null;
    }
}
