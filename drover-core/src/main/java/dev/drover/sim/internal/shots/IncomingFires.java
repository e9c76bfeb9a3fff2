package dev.drover.sim.internal.shots;

import dev.drover.body.AgentId;
import dev.drover.body.internal.SavedIds;
import dev.drover.internal.IndexMap;
import dev.drover.projectile.IncomingFire;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The latest fire that each listening agent has come under, until that is taken. */
public final class IncomingFires {
    /** The agents for whom fire is noted, who are those with a mind. */
    final BitSet listeners = new BitSet();

    private final AgentTable agents;
    private final IndexMap<IncomingFire> latest = new IndexMap<>();

    IncomingFires(AgentTable agents) {
        this.agents = agents;
    }

    public @Nullable IncomingFire of(int agent) {
        return latest.get(agent);
    }

    public void listenFor(int agent) {
        listeners.set(agent);
    }

    public void stopListeningFor(int agent) {
        listeners.clear(agent);
        forget(agent);
    }

    public void forget(int agent) {
        latest.set(agent, null);
    }

    /** A miss does not take the place of a hit, and a friend's shot does not count. */
    void note(int agent, LiveShot live, boolean hasHit) {
        IncomingFire before = latest.get(agent);
        if (listeners.get(agent)
                && (hasHit || before == null || !before.hasHit())
                && agents.teams.areHostile(live.shot().team(), agents.team(agent))) {
            latest.set(
                    agent, new IncomingFire(live.origin(), (AgentId) live.shot().shooter(), hasHit));
        }
    }

    void save(RecordWriter record) {
        record.beginList("incoming");
        for (int agent = latest.next(0); agent >= 0; agent = latest.next(agent + 1)) {
            IncomingFire fire = latest.require(agent);
            record.begin().integer("agent", agent).point("from", fire.from()).flag("hasHit", fire.hasHit());
            SavedIds.put(record, "shooter", fire.shooter());
            record.end();
        }
        record.end();
    }

    /** The minds are restored afterwards, and each has it listen again. */
    void restore(SavedRecord saved) {
        listeners.clear();
        latest.clear();
        for (SavedRecord each : saved.list("incoming")) {
            latest.set(
                    agents.ids.requireAlive(each.integer("agent")),
                    new IncomingFire(each.vec3("from"), SavedIds.get(each, "shooter"), each.flag("hasHit")));
        }
    }
}
