package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.internal.EventLog;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Whom one agent is after: the nearest of its quarry, chosen anew from time to time. */
final class Prey {
    /** It keeps after one that it has seen until that is this many times its sight away. */
    private static final double KEEPS_IN_SIGHT = 1.25;

    /** Null if there is nobody, or the quarry is a point. */
    @Nullable
    AgentId agent;

    /** Between the two bodies, as of the last {@link #locate}. */
    double gap;

    private final Mission mission;
    private final Missions missions;
    private final Quarry quarry;
    private final double sight;
    private Trails.@Nullable Trail trail;
    private int team;

    Prey(Mission mission, Quarry quarry, double sight) {
        this.mission = mission;
        this.quarry = quarry;
        this.sight = sight;
        missions = mission.missions;
    }

    Trails.Trail trail() {
        return Objects.requireNonNull(trail);
    }

    /** Joins the trail for the agent's present team. */
    void join() {
        team = missions.agents.team(mission.slot);
        Trails.Trail before = trail;
        trail = missions.trails.join(quarry, team);
        if (before != null) {
            missions.trails.leave(before);
        }
    }

    void leave() {
        missions.trails.leave(trail());
    }

    boolean isGone() {
        return agent != null && !missions.agents.roster.contains(agent);
    }

    /** Whether others may yet turn up. */
    boolean isOpenEnded() {
        return quarry.equals(Quarry.NEAREST_ENEMY) && Double.isInfinite(sight);
    }

    boolean isOneOfQuarry(int slot) {
        return quarry.point == null && slot != mission.slot && missions.directory.isAmong(trail().group, slot, team);
    }

    /** Puts it in {@link Missions#other} and measures the gap, given the agent itself in {@link Missions#self}. Returns whether there is one. */
    boolean look() {
        if (quarry.point != null) {
            missions.other.setPoint(quarry.point.x(), quarry.point.y(), quarry.point.z());
        } else if (agent == null) {
            return false;
        } else if (!isGone()) {
            missions.agents.sight(agent.index(), missions.other);
        }
        gap = Gaps.between(missions.self, missions.other);
        return true;
    }

    /** The same, and it tells if that is lost. */
    boolean locate() {
        if (!look()) {
            return false;
        }
        if (agent != null
                && (isGone()
                        || gap > KEEPS_IN_SIGHT * sight
                        || (trail().group == null && !isOneOfQuarry(agent.index())))) {
            agent = null;
            mission.report(EventLog.TARGET_LOST);
            return false;
        }
        return true;
    }

    /** Turns to the nearest. With a limited sight, that must be seen. */
    boolean choose() {
        if (quarry.point == null) {
            int slot = missions.directory.nearestByGap(trail().group, missions.self, team, mission.slot, sight);
            boolean known = slot == Locator.NONE || (agent != null && agent.index() == slot);
            if (!known && (Double.isInfinite(sight) || sees(missions, slot))) {
                agent = missions.agents.roster.idAt(slot);
            }
        }
        return locate();
    }

    /** From {@link Missions#self}. It leaves the other in {@link Missions#other}. */
    static boolean sees(Missions missions, int slot) {
        Sighting self = missions.self;
        Sighting other = missions.other;
        missions.agents.sight(slot, other);
        return missions.space.canSee(self.x(), self.y(), self.eyeZ(), other.x(), other.y(), other.eyeZ(), missions.hit);
    }
}
