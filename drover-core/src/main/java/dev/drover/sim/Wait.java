package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.crowd.internal.Progress;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** What a pursuer that has stopped short is waiting for. Its own pose is {@link Missions#self}, and its target's {@link Missions#other}. */
final class Wait {
    /** The body before it has left when it is this many times their radii away. */
    private static final double LEFT = 1.7;

    /** Its target has moved when that has gone two of its radii, and this share of the gap. */
    private static final double MOVED = 0.05;

    /** In radii: how far its route is taken to go on straight. */
    private static final double LOOK = 16;

    private final Missions missions;
    private @Nullable AgentId behind;

    /** Whether it waits for any place to open, and not for one body or for the terrain. */
    private boolean forAnyOpening;

    private int since;
    private double targetX;
    private double targetY;
    private double targetZ;

    /** Where its route led, if that was not straight to its target. */
    private @Nullable Vec2 ahead;

    Wait(Missions missions) {
        this.missions = missions;
    }

    void noteWay(Progress progress, int slot, double routeCost) {
        if (routeCost == 0) {
            ahead = null;
        } else if (progress.goal(slot) != null) {
            double left = progress.costLeft(slot);
            ahead = new Vec2(missions.self.x(), missions.self.y())
                    .plus(progress.way(slot)
                            .times(Double.isNaN(left) ? 0 : Math.min(left, LOOK * missions.self.radius())));
        }
    }

    Vec2 ahead() {
        return ahead != null ? ahead : new Vec2(missions.other.x(), missions.other.y());
    }

    void begin(@Nullable AgentId body, boolean anyOpening) {
        behind = body;
        forAnyOpening = anyOpening;
        since = changes();
        noteTarget();
    }

    boolean isBehindSomebody() {
        return behind != null;
    }

    @Nullable
    AgentId behind() {
        return behind;
    }

    /** One in the same direction is no reason to move, for one that is behind somebody. */
    void turnToNewTarget() {
        double oldX = targetX - missions.self.x();
        double oldY = targetY - missions.self.y();
        double newX = missions.other.x() - missions.self.x();
        double newY = missions.other.y() - missions.self.y();
        if (behind != null
                && oldX * newX + oldY * newY > 0.5 * Numbers.length(oldX, oldY) * Numbers.length(newX, newY)) {
            noteTarget();
        }
    }

    boolean isOver(double gap) {
        Sighting self = missions.self;
        Sighting target = missions.other;
        if (Numbers.length(target.x() - targetX, target.y() - targetY, target.z() - targetZ)
                > 2 * self.radius() + MOVED * gap) {
            return true;
        } else if (behind == null) {
            return since != changes();
        }
        return !missions.agents.roster.contains(behind) || missions.openings.spacing(behind.index()) > LEFT;
    }

    void save(StateWriter out) {
        out.putOptional(behind, AgentId::save);
        out.putBoolean(forAnyOpening);
        out.putInt(since);
        out.putEach(targetX, targetY, targetZ);
        out.putOptional(ahead, (point, same) -> out.putVec2(point));
    }

    void restore(StateReader in) {
        behind = in.getOptional(AgentId::read);
        forAnyOpening = in.getBoolean();
        since = in.getInt();
        targetX = Resume.number(in);
        targetY = Resume.number(in);
        targetZ = Resume.number(in);
        ahead = in.getOptional(Resume::vec2);
    }

    private int changes() {
        return forAnyOpening ? missions.openings.openings : missions.openings.terrainChanges;
    }

    private void noteTarget() {
        targetX = missions.other.x();
        targetY = missions.other.y();
        targetZ = missions.other.z();
    }
}
