package dev.drover.sim.internal;

import dev.drover.body.Sighting;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/** Applies stuns and knock-backs. */
public final class StunSystem {
    /** In radii. A longer knock-back is made in pieces, so that it passes through nobody. */
    private static final double PIECE = 0.5;

    private static final int MOST_PIECES = 256;

    private static final class Stun {
        /** In seconds. */
        double stunLeft;

        double knockBackLeft;

        /** What is left of the knock-back. */
        double dx;

        double dy;
    }

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final IndexMap<Stun> stuns = new IndexMap<>();
    private final Sighting self = new Sighting();
    private final Sighting other = new Sighting();
    private final IntList near = new IntList();
    private final MutableVec2 move = new MutableVec2();

    StunSystem(AgentTable agents, AgentIndex agentIndex) {
        this.agents = agents;
        this.agentIndex = agentIndex;
    }

    public boolean isStunned(int agent) {
        return stuns.get(agent) != null;
    }

    public void stun(int agent, double seconds) {
        if (seconds > 0 || isStunned(agent)) {
            Stun stun = begin(agent);
            stun.stunLeft = seconds == 0 ? 0 : Math.max(stun.stunLeft, seconds);
        }
    }

    public void knockBack(int agent, double dx, double dy, double seconds) {
        Stun stun = begin(agent);
        stun.stunLeft = Math.max(stun.stunLeft, seconds);
        if (agents.motor(agent).applyImpulse(agent, 2 * dx / seconds, 2 * dy / seconds)) {
            return;
        }
        stun.knockBackLeft = Math.max(stun.knockBackLeft, seconds);
        stun.dx += dx;
        stun.dy += dy;
    }

    void forget(int agent) {
        stuns.set(agent, null);
    }

    /** Before anyone thinks. All knock-backs are judged against where the others stood at the start. */
    void step(double dt) {
        boolean anyKnockedBack = false;
        for (int agent = stuns.next(0); agent >= 0; agent = stuns.next(agent + 1)) {
            Stun stun = stuns.require(agent);
            if (stun.stunLeft < dt / 2 && stun.knockBackLeft == 0) {
                stuns.set(agent, null);
                agents.motor(agent).setStunned(agent, false);
                agents.report(agent, EventLog.RECOVERED);
                continue;
            }
            agents.motor(agent).setStunned(agent, true);
            stun.stunLeft = Math.max(0, stun.stunLeft - dt);
            if (stun.knockBackLeft > 0) {
                anyKnockedBack = true;
                advanceKnockBack(agent, stun, dt);
            }
        }
        agents.version += anyKnockedBack ? 1 : 0;
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = stuns.next(0); agent >= 0; agent = stuns.next(agent + 1)) {
            Stun stun = stuns.require(agent);
            out.label(agent, "stun");
            record.begin()
                    .integer("agent", agent)
                    .number("seconds", stun.stunLeft)
                    .number("throwSeconds", stun.knockBackLeft)
                    .point("throw", stun.dx, stun.dy)
                    .end();
        }
        record.end().end();
    }

    void restore(StateReader in) {
        stuns.clear();
        for (SavedRecord saved : in.getRecord().list("agents")) {
            Stun stun = begin(agents.ids.requireAlive(saved.integer("agent")));
            stun.stunLeft = saved.duration("seconds");
            stun.knockBackLeft = saved.number("throwSeconds", 0, 3600);
            Vec2 left = saved.vec2("throw");
            stun.dx = left.x();
            stun.dy = left.y();
        }
    }

    private Stun begin(int agent) {
        if (!isStunned(agent)) {
            stuns.set(agent, new Stun());
        }
        return stuns.require(agent);
    }

    /** Under steady braking, the way left goes as the square of the time left. */
    private void advanceKnockBack(int agent, Stun stun, double dt) {
        double timeLeft = stun.knockBackLeft < 1.001 * dt ? 0 : stun.knockBackLeft - dt;
        double share = 1 - (timeLeft / stun.knockBackLeft) * (timeLeft / stun.knockBackLeft);
        double dx = share * stun.dx;
        double dy = share * stun.dy;
        stun.dx -= dx;
        stun.dy -= dy;
        stun.knockBackLeft = timeLeft;
        int pieces = Math.min(
                MOST_PIECES,
                Numbers.ceil(
                        Numbers.length(dx, dy) / (PIECE * agents.kind(agent).radius())));
        for (int piece = 0; piece < pieces; piece++) {
            move.set(dx / pieces, dy / pieces);
            stopAtBodies(agent);
            agents.motor(agent).shove(agent, move.x(), move.y());
        }
    }

    /** Those that are knocked back too are no obstacle, or a blast would pin its inner ring against its outer. */
    private void stopAtBodies(int agent) {
        agents.pose(agent, self);
        agentIndex.listNear(self.x(), self.y(), self.radius() + Numbers.length(move.x(), move.y()), near);
        near.sort();
        for (int index = 0; index < near.size(); index++) {
            Stun theirs = stuns.get(near.get(index));
            if (near.get(index) != agent
                    && (theirs == null || theirs.knockBackLeft == 0)
                    && (agents.kind(agent).layers()
                                    & agents.kind(near.get(index)).layers())
                            != 0) {
                agents.pose(near.get(index), other);
                double distance = Numbers.length(other.x() - self.x(), other.y() - self.y());
                double closing = (move.x() * (other.x() - self.x()) + move.y() * (other.y() - self.y())) / distance;
                double gap = Math.max(0, SurfaceDistance.between(self, other));
                boolean passesOver = Math.abs(other.centerZ() - self.centerZ())
                        >= (SurfaceDistance.heightOf(self.kind()) + SurfaceDistance.heightOf(other.kind())) / 2;
                if (closing > gap && !passesOver) {
                    move.set(move.x() * gap / closing, move.y() * gap / closing);
                }
            }
        }
    }
}
