package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** One attacker's way round the standing bodies near it. Its own pose is {@link Missions#self}, and its target's {@link Missions#other}. */
final class Sidestep {
    private static final double[] NONE = {};

    /** It tries this many ways that bring it no nearer, and then none until a place has opened. So every melee comes to rest. */
    private static final int TRIES = 3;

    /** In seconds: between the searches of one that waits near its target, far from it, and far from it among others who wait. */
    private static final double RETRY_NEAR = 0.4;

    private static final double RETRY_FAR = 3;
    private static final double RETRY_HEMMED_IN = 15;

    /** In radii beyond the range. */
    private static final double NEAR = 5;

    /** It gives up after the time in which it could have walked this many radii, if it has passed no turn. */
    private static final double PATIENCE = 8;

    private final Mission mission;
    private final Missions missions;

    /** x, y, x, y and so on. */
    private double[] turns = NONE;

    private int next;
    private double passedAt;
    private double targetX;
    private double targetY;

    private int tries;
    private double gapAtLastTry;
    private int openingsSeen;
    private int changesSeen;
    private double nextSearch;

    Sidestep(Mission mission) {
        this.mission = mission;
        missions = mission.missions;
    }

    boolean isUnderWay() {
        return turns.length > 0;
    }

    @Nullable
    Vec2 end() {
        return isUnderWay() ? new Vec2(turns[turns.length - 2], turns[turns.length - 1]) : null;
    }

    void drop() {
        turns = NONE;
        next = 0;
    }

    /** For one that waits: only if something has changed since it last looked. */
    boolean findAgain(Prey prey, double range, Vec2 ahead) {
        return changesSeen != missions.openings.changes && missions.clock >= nextSearch && find(prey, range, ahead);
    }

    /** Looks for a way to a free place in range or, failing that, to one that is nearer to {@code ahead}. It sets off if there is one. */
    boolean find(Prey prey, double range, Vec2 ahead) {
        Openings openings = missions.openings;
        double radius = missions.self.radius();
        boolean near = prey.gap < range + NEAR * radius;
        if (openingsSeen != openings.openings || Math.abs(prey.gap - gapAtLastTry) > 2 * radius) {
            tries = 0;
        }
        if (tries >= TRIES || !openings.hasWorkLeft(near)) {
            changesSeen = openings.changes - (tries >= TRIES ? 0 : 1);
            return false;
        }
        tries++;
        gapAtLastTry = prey.gap;
        openingsSeen = openings.openings;
        changesSeen = openings.changes;
        turns = openings.findWay(mission.slot, prey, range, ahead);
        nextSearch = missions.clock
                + Pursuit.staggered(
                        mission.slot, near ? RETRY_NEAR : openings.wasHemmedIn() ? RETRY_HEMMED_IN : RETRY_FAR);
        if (!isUnderWay()) {
            tries--;
            return false;
        }
        next = 0;
        passedAt = missions.clock;
        prey.locate();
        targetX = missions.other.x();
        targetY = missions.other.y();
        follow();
        return isUnderWay();
    }

    /** Steers for the next turn. Returns false, and drops the way, if it makes no headway. */
    boolean follow() {
        Sighting self = missions.self;
        Kind kind = missions.agents.kind(mission.slot);
        double radius = kind.radius();
        while (next + 2 < turns.length && distanceToNext() < 1.5 * radius) {
            next += 2;
            passedAt = missions.clock;
        }
        double turning = kind.locomotion() == Locomotion.VEHICLE
                ? 180 / kind.maneuverTurnRate() + 10 * kind.turnRadius() / kind.speed()
                : 0;
        boolean stuck = missions.clock - passedAt
                > PATIENCE * radius / kind.speed() + kind.speed() / kind.acceleration() + turning;
        boolean pointless = Numbers.length(missions.other.x() - targetX, missions.other.y() - targetY) > 2 * radius;
        if (stuck || pointless || (next + 2 == turns.length && distanceToNext() < 0.5 * radius)) {
            drop();
        } else {
            mission.gait()
                    .lead(
                            mission.slot,
                            turns[next],
                            turns[next + 1],
                            self.z(),
                            Math.sqrt(2 * kind.acceleration() * radius));
        }
        return !stuck;
    }

    void save(StateWriter out) {
        out.putDoubles(turns);
        out.putInts(new int[] {next, tries, openingsSeen, changesSeen}, 4);
        out.putEach(passedAt, targetX, targetY, gapAtLastTry, nextSearch);
    }

    void restore(StateReader in) {
        turns = Resume.path(in);
        next = Resume.placeIn(turns, in);
        tries = in.getInt();
        openingsSeen = in.getInt();
        changesSeen = in.getInt();
        passedAt = Resume.number(in);
        targetX = Resume.number(in);
        targetY = Resume.number(in);
        gapAtLastTry = Resume.number(in);
        nextSearch = Resume.number(in);
    }

    private double distanceToNext() {
        return Numbers.length(turns[next] - missions.self.x(), turns[next + 1] - missions.self.y());
    }
}
