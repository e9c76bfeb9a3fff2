package dev.drover.sim;

import dev.drover.body.Sighting;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.SlotTable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/** The agents that are stunned, some of which are being thrown. */
final class Shocks {
    /** In radii. A longer throw is made in pieces, so that it passes through nobody. */
    private static final double PIECE = 0.5;

    private static final int MOST_PIECES = 256;

    private static final class Shock {
        /** In seconds. */
        double stunLeft;

        double throwLeft;

        /** What is left of the throw. */
        double dx;

        double dy;
    }

    private final Agents agents;
    private final Directory directory;
    private final Drivers drivers;
    private final SlotTable<Shock> shocks = new SlotTable<>();
    private final Sighting self = new Sighting();
    private final Sighting other = new Sighting();
    private final IntList near = new IntList();
    private final MutableVec2 move = new MutableVec2();

    Shocks(Agents agents, Directory directory, Drivers drivers) {
        this.agents = agents;
        this.directory = directory;
        this.drivers = drivers;
    }

    boolean isStunned(int slot) {
        return shocks.get(slot) != null;
    }

    void stun(int slot, double seconds) {
        if (seconds > 0 || isStunned(slot)) {
            Shock shock = begin(slot);
            shock.stunLeft = seconds == 0 ? 0 : Math.max(shock.stunLeft, seconds);
        }
    }

    void knock(int slot, double dx, double dy, double seconds) {
        Shock shock = begin(slot);
        shock.stunLeft = Math.max(shock.stunLeft, seconds);
        if (agents.actor(slot) instanceof Rider rider) {
            rider.runner.push(2 * dx / seconds, 2 * dy / seconds, 0);
            return;
        }
        shock.throwLeft = Math.max(shock.throwLeft, seconds);
        shock.dx += dx;
        shock.dy += dy;
    }

    void forget(int slot) {
        shocks.set(slot, null);
    }

    /** Before anyone thinks. All throws are judged against where the others stood at the start. */
    void step(double dt) {
        boolean anyThrown = false;
        for (int slot = shocks.next(0); slot >= 0; slot = shocks.next(slot + 1)) {
            Shock shock = shocks.require(slot);
            if (shock.stunLeft < dt / 2 && shock.throwLeft == 0) {
                shocks.set(slot, null);
                agents.setStunned(slot, false);
                agents.report(slot, EventLog.RECOVERED);
                continue;
            }
            agents.setStunned(slot, true);
            shock.stunLeft = Math.max(0, shock.stunLeft - dt);
            if (shock.throwLeft > 0) {
                anyThrown = true;
                fly(slot, shock, dt);
            }
        }
        agents.version += anyThrown ? 1 : 0;
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int slot = shocks.next(0); slot >= 0; slot = shocks.next(slot + 1)) {
            Shock shock = shocks.require(slot);
            out.label(slot, "stun");
            record.begin()
                    .integer("agent", slot)
                    .number("seconds", shock.stunLeft)
                    .number("throwSeconds", shock.throwLeft)
                    .point("throw", shock.dx, shock.dy)
                    .end();
        }
        record.end().end();
    }

    void restore(StateReader in) {
        shocks.clear();
        for (SavedRecord saved : in.getRecord().list("agents")) {
            Shock shock = begin(agents.roster.requireAlive(saved.integer("agent")));
            shock.stunLeft = saved.duration("seconds");
            shock.throwLeft = saved.number("throwSeconds", 0, 3600);
            Vec2 left = saved.vec2("throw");
            shock.dx = left.x();
            shock.dy = left.y();
        }
    }

    private Shock begin(int slot) {
        if (!isStunned(slot)) {
            shocks.set(slot, new Shock());
        }
        return shocks.require(slot);
    }

    /** Under steady braking, the way left goes as the square of the time left. */
    private void fly(int slot, Shock shock, double dt) {
        double timeLeft = shock.throwLeft < 1.001 * dt ? 0 : shock.throwLeft - dt;
        double share = 1 - (timeLeft / shock.throwLeft) * (timeLeft / shock.throwLeft);
        double dx = share * shock.dx;
        double dy = share * shock.dy;
        shock.dx -= dx;
        shock.dy -= dy;
        shock.throwLeft = timeLeft;
        int pieces = Math.min(
                MOST_PIECES,
                Numbers.ceil(Numbers.length(dx, dy) / (PIECE * agents.kind(slot).radius())));
        for (int piece = 0; piece < pieces; piece++) {
            move.set(dx / pieces, dy / pieces);
            stopAtBodies(slot);
            if (agents.isInCrowd(slot)) {
                agents.crowd.hands().shove(slot, move.x(), move.y());
            } else if (agents.actor(slot) instanceof Driver driver) {
                drivers.shove(driver, move.x(), move.y());
            }
        }
    }

    /** Those that are thrown too are no obstacle, or a blast would pin its inner ring against its outer. */
    private void stopAtBodies(int slot) {
        agents.sight(slot, self);
        directory.listNear(self.x(), self.y(), self.radius() + Numbers.length(move.x(), move.y()), near);
        near.sort();
        for (int index = 0; index < near.size(); index++) {
            Shock theirs = shocks.get(near.get(index));
            if (near.get(index) != slot
                    && (theirs == null || theirs.throwLeft == 0)
                    && (agents.kind(slot).layers()
                                    & agents.kind(near.get(index)).layers())
                            != 0) {
                agents.sight(near.get(index), other);
                double distance = Numbers.length(other.x() - self.x(), other.y() - self.y());
                double closing = (move.x() * (other.x() - self.x()) + move.y() * (other.y() - self.y())) / distance;
                double gap = Math.max(0, Gaps.between(self, other));
                if (closing > gap) {
                    move.set(move.x() * gap / closing, move.y() * gap / closing);
                }
            }
        }
    }
}
