package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.PointGrid;
import dev.drover.geometry.Angles;
import dev.drover.internal.Elementary;
import dev.drover.internal.IndexMap;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells a body that a maneuver steers who stands round it and round its goal. A sharer is one with the same destination
 * or target. Ground bodies in a space of the game's own pass through each other, so they have no bystanders.
 */
final class Bystanders {
    /**
     * In the sum of two radii: the distance between centres at which bodies touch, and that at which they have lost
     * touch. Flyers at rest keep 1.3 apart.
     */
    static final double TOUCH = 1.35;

    static final double LOST_TOUCH = 1.75;

    /** In the sum of two radii: how near a body ahead is in the way. */
    static final double IN_THE_WAY = 2;

    /** In radii: how far round itself a body counts those who stand. */
    private static final double SURROUNDINGS = 16;

    /** The least cosine between its way and the line to a body that is ahead. */
    private static final double AHEAD = 0.3;

    /** A ball takes more than so many flyers of the asker's size. */
    private static final int LEAST_BALL = 6;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final IntPredicate isInCrowd;
    private final GoalPlacement placement;
    private final IndexMap<? extends Traveler> byAgent;
    private final IntList listed = new IntList();
    private final PointGrid.Visitor list = this::listIfInBall;
    private final Sighting pose = new Sighting();

    /** Those who have stopped, and the spots that others claim. It spares filing a whole crowd in every step. */
    private final PointGrid stopped = new PointGrid();

    /** It is null until it is needed in a step. */
    private @Nullable Map<Destination, Double> volumes;

    private boolean isFiled;

    // The ball in which a body in the air is listing others. On the ground its radius is infinite.
    private final Sighting ball = new Sighting();
    private double ballRadius;

    Bystanders(
            AgentTable agents,
            AgentIndex agentIndex,
            IntPredicate isInCrowd,
            GoalPlacement placement,
            IndexMap<? extends Traveler> byAgent) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.isInCrowd = isInCrowd;
        this.placement = placement;
        this.byAgent = byAgent;
    }

    /** Bodies may have moved or stopped. */
    void forget() {
        isFiled = false;
        volumes = null;
    }

    /** The agent has just chosen a spot. */
    void noteClaim(Aim aim) {
        if (isFiled) {
            stopped.add(aim.agent, aim.body.kind(), aim.point.x(), aim.point.y(), aim.point.z());
        }
    }

    /**
     * Whether it touches a sharer of that status, within so many times their radii. At a point, only one that is nearer
     * counts, so that every chain of such bodies leads there.
     */
    boolean touchesSharer(Aim aim, Status status, double spacing) {
        Body body = aim.body;
        listStopped(body, body.x(), body.y(), body.z(), spacing, body.kind().radius());
        for (int index = 0; index < listed.size(); index++) {
            Traveler other = byAgent.require(listed.get(index));
            Body theirs = aimOf(other).body;
            double up = theirs.z() + theirs.kind().centerHeight();
            double own = body.z() + body.kind().centerHeight();
            if (isSharer(aim, other, status)
                    && (aim.isArea() || aimOf(other).distance() < aim.distance())
                    && spacing(body, theirs.kind(), theirs.x() - body.x(), theirs.y() - body.y(), up - own) <= spacing
                    && placement.isClear(body.x(), body.y(), own, theirs.x(), theirs.y(), up)) {
                return true;
            }
        }
        return false;
    }

    /** Bodies gather only at a fixed point. */
    boolean touchesGathering(Aim aim) {
        return aim.destination != null && !aim.isArea() && aim.isReachable && touchesSharer(aim, Status.ARRIVED, TOUCH);
    }

    /**
     * Whether a flyer is inside the ball of those who have arrived at its point. Fast ones settle too loosely to touch.
     * A ball whose middle has left does not count, so that it closes up.
     */
    boolean isInBallOfGathering(Aim aim) {
        Body body = aim.body;
        double radius = body.kind().radius();
        return body.isAirborne()
                && aim.destination != null
                && !aim.isArea()
                && aim.isReachable
                && arrivedVolumes().getOrDefault(aim.destination, 0.0) > LEAST_BALL * radius * radius * radius
                && isPackedUpTo(aim)
                && isTaken(aim, aim.point.x(), aim.point.y(), aim.point.z(), 1)
                && placement.isClear(
                        body.x(),
                        body.y(),
                        body.z() + body.kind().centerHeight(),
                        aim.point.x(),
                        aim.point.y(),
                        aim.point.z());
    }

    /** Whether the sharers who have arrived nearer to the point are enough to fill a disc out to the body, or in the air
     * a ball.
     */
    boolean isPackedUpTo(Aim aim) {
        double distance = aim.distance();
        double radius = aim.body.kind().radius();
        if (aim.body.isAirborne()) {
            double volume = arrivedVolumes().getOrDefault(aim.destination, 0.0);
            // Balls that are packed loosely fill about half the air.
            return distance <= TOUCH * (1.25 * Elementary.cbrt(volume) + 1.2 * radius);
        }
        listStopped(aim.body, aim.point.x(), aim.point.y(), 0, 1, distance);
        double squares = 0;
        for (int index = 0; index < listed.size(); index++) {
            Traveler other = byAgent.require(listed.get(index));
            if (isSharer(aim, other, Status.ARRIVED) && aimOf(other).distance() < distance) {
                squares += aimOf(other).body.kind().radius()
                        * aimOf(other).body.kind().radius();
            }
        }
        // Discs that are packed loosely cover about 70% of the ground.
        return distance <= TOUCH * (1.2 * Math.sqrt(squares) + 1.2 * radius);
    }

    /**
     * Whether a body that has stopped for good is within that spacing of the place, or of a spot that another claims.
     * Idle ones make way.
     */
    boolean isTaken(Aim aim, double x, double y, double z, double spacing) {
        Body body = aim.body;
        listStopped(body, x, y, z, spacing, body.kind().radius());
        for (int index = 0; index < listed.size(); index++) {
            Traveler other = byAgent.require(listed.get(index));
            Body theirs = aimOf(other).body;
            boolean claims = aimOf(other).claimsSpot;
            double dx = (claims ? aimOf(other).point.x() : theirs.x()) - x;
            double dy = (claims ? aimOf(other).point.y() : theirs.y()) - y;
            double dz = (claims ? aimOf(other).point.z() : theirs.z()) - z;
            if (meets(aim, aimOf(other).agent)
                    && (claims || (other.status() != Status.MOVING && other.status() != Status.BLOCKED))
                    && spacing(body, theirs.kind(), dx, dy, dz) < spacing) {
                return true;
            }
        }
        return false;
    }

    /** Whether a body is before it or towards its point, within so many times their radii. */
    boolean hasBodyAhead(Aim aim, double spacing, boolean countsGathering) {
        return hasBodyAhead(aim, aim.body.x(), aim.body.y(), spacing, countsGathering);
    }

    /** The same if it stood at (x, y). */
    boolean hasBodyAhead(Aim aim, double x, double y, double spacing, boolean countsGathering) {
        Body body = aim.body;
        double toX = aim.point.x() - x;
        double toY = aim.point.y() - y;
        double toZ = body.isAirborne() ? aim.rise() : 0;
        listAll(aim, x, y);
        for (int index = 0; index < listed.size(); index++) {
            int other = listed.get(index);
            if (!meets(aim, other) || (!countsGathering && hasArrivedAt(aim, other)) || queuesBehind(aim, other)) {
                continue;
            }
            agents.pose(other, pose);
            double dx = pose.x() - x;
            double dy = pose.y() - y;
            double dz =
                    body.isAirborne() ? pose.centerZ() - body.z() - body.kind().centerHeight() : 0;
            boolean isOnOtherFloor = !body.isAirborne()
                    && Math.abs(pose.z() - body.z())
                            >= Math.max(body.kind().height(), agents.kind(other).height());
            double least = AHEAD * Numbers.length(dx, dy, dz);
            if (!isOnOtherFloor
                    && spacing(body, agents.kind(other), dx, dy, dz) <= spacing
                    && (dx * Angles.cos(body.heading()) + dy * Angles.sin(body.heading()) >= least
                            || dx * toX + dy * toY + dz * toZ >= least * Numbers.length(toX, toY, toZ))) {
                return true;
            }
        }
        return false;
    }

    /** How many stand round the place, other than its gathering and those who only wait as it does. */
    int countStanding(Aim aim, double x, double y) {
        listAll(aim, x, y);
        int count = 0;
        for (int index = 0; index < listed.size(); index++) {
            int other = listed.get(index);
            Status status = agents.status(other);
            boolean stands = status != Status.MOVING && status != Status.BLOCKED;
            count += stands && meets(aim, other) && !hasArrivedAt(aim, other) ? 1 : 0;
        }
        return count;
    }

    /** Whether no body that it could meet is round it. */
    boolean isAlone(Aim aim) {
        listAll(aim, aim.body.x(), aim.body.y());
        for (int index = 0; index < listed.size(); index++) {
            if (meets(aim, listed.get(index))) {
                return false;
            }
        }
        return true;
    }

    private static Aim aimOf(Traveler traveler) {
        return traveler.ending().aim;
    }

    private boolean hasArrivedAt(Aim aim, int agent) {
        Traveler other = byAgent.get(agent);
        return other != null && other.status() == Status.ARRIVED && shares(aim, aimOf(other));
    }

    /** Of two who wait for one point, the further is not ahead, or each could wait for the other for ever. */
    private boolean queuesBehind(Aim aim, int agent) {
        Traveler other = byAgent.get(agent);
        return other != null
                && isSharer(aim, other, Status.BLOCKED)
                && !aim.isArea()
                && aimOf(other).distance() >= aim.distance();
    }

    private boolean isSharer(Aim aim, Traveler other, Status status) {
        return other.status() == status && shares(aim, aimOf(other)) && meets(aim, aimOf(other).agent);
    }

    private static boolean shares(Aim one, Aim other) {
        return one.destination != null ? one.destination.equals(other.destination) : one.hasSameTarget(other);
    }

    /** Whether the two can get in each other's way. */
    private boolean meets(Aim aim, int other) {
        Body body = aim.body;
        Traveler steered = byAgent.get(other);
        boolean isAlike = body.isAirborne()
                ? steered != null && aimOf(steered).body.isAirborne()
                : isInCrowd.test(aim.agent) && isInCrowd.test(other);
        return other != aim.agent
                && isAlike
                && (body.kind().layers() & agents.kind(other).layers()) != 0;
    }

    /** The distance between centres, in the sum of the radii. */
    private static double spacing(Body body, Kind other, double dx, double dy, double dz) {
        return Numbers.length(dx, dy, body.isAirborne() ? dz : 0) / (body.kind().radius() + other.radius());
    }

    private void listAll(Aim aim, double x, double y) {
        listed.clear();
        if (aim.body.isAirborne() || isInCrowd.test(aim.agent)) {
            agentIndex.listNear(x, y, SURROUNDINGS * aim.body.kind().radius(), listed);
        }
    }

    /** Lists at least those within so many times the sum of that radius and theirs. */
    private void listStopped(Body asker, double x, double y, double z, double spacing, double radius) {
        file();
        listed.clear();
        if (!stopped.isEmpty()) {
            double reach = spacing * (radius + stopped.largestRadius);
            ball.setPoint(x, y, z + asker.kind().centerHeight());
            ballRadius = asker.isAirborne() ? reach : Double.POSITIVE_INFINITY;
            stopped.visitWithin(x, y, reach, reach, list);
        }
    }

    /** The z of a claim is that of a centre, and that of a body its position. */
    private void listIfInBall(int agent, Kind kind, double x, double y, double z) {
        double rise = ball.z() - Numbers.clamp(ball.z(), z - kind.centerHeight(), z + kind.centerHeight());
        if (Math.abs(rise) <= ballRadius && Numbers.length(x - ball.x(), y - ball.y(), rise) <= ballRadius) {
            listed.add(agent);
        }
    }

    private void file() {
        if (isFiled) {
            return;
        }
        isFiled = true;
        stopped.clear();

        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            Traveler other = byAgent.require(agent);
            Body body = aimOf(other).body;
            if (aimOf(other).claimsSpot) {
                noteClaim(aimOf(other));
            }
            if (other.status() != Status.MOVING
                    && other.status() != Status.IDLE
                    && (body.isAirborne() || isInCrowd.test(agent))) {
                stopped.add(agent, body.kind(), body.x(), body.y(), body.z());
            }
        }
    }

    /** By destination: the sum of the cubed radii of those who have arrived there in the air. */
    private Map<Destination, Double> arrivedVolumes() {
        if (volumes != null) {
            return volumes;
        }
        Map<Destination, Double> sums = new HashMap<>();
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            Traveler other = byAgent.require(agent);
            Aim aim = aimOf(other);
            if (other.status() == Status.ARRIVED && aim.body.isAirborne() && aim.destination != null) {
                double radius = aim.body.kind().radius();
                sums.merge(aim.destination, radius * radius * radius, Double::sum);
            }
        }
        volumes = sums;
        return sums;
    }
}
