package dev.drover.sim.internal.dodging;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Hazard;
import dev.drover.sim.internal.agents.DodgeControl;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes a body out of the hazards that it is in, and along the rim of one that lies across its way. */
final class HazardDodge {
    /** The velocity of a body that waits for a hazard to end. */
    static final Vec3 WAIT = new Vec3(0, 0, 0);

    /** In radii: the gap within which a body is in a hazard, that which it keeps, and that from which it goes round. */
    private static final double TOUCHING = 0.1;

    private static final double MARGIN = 0.5;

    private static final double RIM = 1;

    /** In radii: how much room a step along the rim needs. */
    private static final double ROOM = 1;

    /** In degrees: how its order's heading must change before a body that has given up tries again. */
    private static final double NEW_HEADING = 30;

    /** In seconds: a body keeps to its side until its way has been clear for this long. */
    private static final double MEMORY = 1;

    /** In radii: how far a body goes round before it gives up. */
    private static final double LONGEST_ROUND = 300;

    /** In degrees: a body whose order's heading has turned by this much is circling a target inside the hazard. */
    private static final double ORBITING = 150;

    /** In degrees: the steps in which a way past is looked for, and how far. */
    private static final double TURN_STEP = 10;

    private static final double WIDEST_TURN = 270;

    /** A body that is held up on its way round counts as going at this share of its speed. */
    private static final double SLOWEST = 0.2;

    /** A body that stays below this share of its speed, for so many seconds more than a half turn takes, turns back. */
    private static final double HELD = 0.02;

    private static final double PATIENCE = 2;

    /** The ways out that are tried, besides straight away from the hazards. */
    private static final int WAYS_OUT = 16;

    private final Dodger dodger;
    private final DodgeControl control;
    private final Sighting body;
    private final Kind kind;

    HazardDodge(Dodger dodger, DodgeControl control, Sighting body) {
        this.dodger = dodger;
        this.control = control;
        this.body = body;
        kind = Objects.requireNonNull(body.kind());
    }

    /** The gap within which a hazard concerns a body of that kind, which leaves it the room to brake and to turn. */
    static double reach(Kind kind) {
        double turning = Math.max(kind.turnRadius(), kind.speed() / (kind.turnRate() * (Math.PI / 180)));
        return RIM * kind.radius() + kind.speed() * kind.speed() / kind.maneuverAcceleration() + turning;
    }

    /**
     * Returns {@link #WAIT}, another velocity, or null if the intended one will do. {@code costLeft} is that of the
     * body's way, and may be NaN.
     */
    @Nullable
    Vec3 choose(Vec3 intended, double costLeft, double dt) {
        Vec2 out = new Vec2(0, 0);
        Hazard ahead = null;
        boolean isInside = false;
        for (Hazard hazard : dodger.hazards) {
            if (isIn(hazard)) {
                isInside = true;
                out = out.plus(outOf(hazard).times(1 + hazard.severity()));
            }
            if (leadsInto(hazard, intended.xy(), costLeft) && (ahead == null || gap(hazard) < gap(ahead))) {
                ahead = hazard;
            }
        }
        dodger.secondsClear = ahead == null && !isInside ? dodger.secondsClear + dt : 0;
        if (dodger.secondsClear > (dodger.hasGivenUp ? 0 : MEMORY)) {
            dodger.forgetWayRound();
        }
        if (isInside) {
            return wayOut(out.length() > 0 ? out.times(1 / out.length()) : new Vec2(1, 0));
        }
        return ahead == null ? null : wayRound(ahead, intended.xy(), costLeft, dt);
    }

    /** The shortest way out that no wall bars. A body that finds none carries on with its order. */
    private @Nullable Vec3 wayOut(Vec2 straightOut) {
        Vec2 best = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (int index = -1; index < WAYS_OUT; index++) {
            Vec2 way = index < 0 ? straightOut : new Vec2(1, 0).rotated(360.0 * index / WAYS_OUT);
            double length = 0;
            for (Hazard hazard : dodger.hazards) {
                length = isIn(hazard) ? Math.max(length, crossing(hazard, way, 1)) : length;
            }
            if (length < shortest && isFree(way, length)) {
                best = way;
                shortest = length;
            }
        }
        return best == null ? null : atTopSpeed(best);
    }

    private boolean isIn(Hazard hazard) {
        return gap(hazard) < TOUCHING * kind.radius();
    }

    /** It keeps to one side until a wall or a jam turns it back. */
    private Vec3 wayRound(Hazard hazard, Vec2 intended, double costLeft, double dt) {
        double heading = Angles.heading(intended.x(), intended.y());
        if (dodger.hasGivenUp && Math.abs(Angles.wrap(heading - dodger.heading)) > NEW_HEADING) {
            dodger.forgetWayRound();
        }
        if (dodger.hasGivenUp || costLeft < crossing(hazard, intended, 1)) {
            return WAIT;
        } else if (dodger.side == 0) {
            int nearer = turnToPass(intended, 1) <= turnToPass(intended, -1) ? 1 : -1;
            double across = gap(hazard) + rim(hazard);
            boolean isWalled =
                    wayToPass(intended, nearer, across) == null && wayToPass(intended, -nearer, across) != null;
            dodger.side = isWalled ? -nearer : nearer;
            dodger.heading = heading;
        }
        dodger.wayRound += Math.max(body.speed(), SLOWEST * kind.speed()) * dt;
        dodger.secondsHeld = body.speed() < HELD * kind.speed() ? dodger.secondsHeld + dt : 0;
        if (dodger.secondsHeld > PATIENCE + 180 / kind.turnRate()) {
            dodger.side = -dodger.side;
            dodger.secondsHeld = 0;
        }
        Vec2 way = wayToPass(intended, dodger.side, ROOM * kind.radius());
        if (way == null) {
            dodger.side = -dodger.side;
            dodger.turnsBack++;
            way = wayToPass(intended, dodger.side, ROOM * kind.radius());
        }
        if (way == null
                || dodger.turnsBack > 1
                || dodger.wayRound > LONGEST_ROUND * kind.radius()
                || Math.abs(Angles.wrap(heading - dodger.heading)) > ORBITING) {
            dodger.hasGivenUp = true;
            dodger.heading = heading;
            return WAIT;
        }
        return atTopSpeed(way);
    }

    /** The direction that passes all the hazards on that side, or null if there is none or a wall bars it. */
    private @Nullable Vec2 wayToPass(Vec2 intended, int side, double room) {
        double turn = turnToPass(intended, side);
        Vec2 way = intended.times(1 / intended.length()).rotated(side * turn);
        return turn <= WIDEST_TURN && isFree(way, room) ? way : null;
    }

    /** The least angle to that side by which a way leads into no hazard. It is above the widest turn if none does. */
    private double turnToPass(Vec2 intended, int side) {
        double turn = TURN_STEP;
        while (turn <= WIDEST_TURN && leadsIntoAny(intended.rotated(side * turn))) {
            turn += TURN_STEP;
        }
        return turn;
    }

    private boolean leadsIntoAny(Vec2 way) {
        return dodger.hazards.stream().anyMatch(hazard -> leadsInto(hazard, way, Double.NaN));
    }

    private boolean isFree(Vec2 way, double length) {
        return control.isFree(dodger.agent, new Vec3(way.x(), way.y(), 0).times(length));
    }

    private Vec3 atTopSpeed(Vec2 way) {
        return control.possibleVelocity(dodger.agent, new Vec3(way.x(), way.y(), 0).times(kind.speed()));
    }

    /** Whether a straight way of that length, which may be NaN, enters a hazard. */
    private boolean leadsInto(Hazard hazard, Vec2 way, double length) {
        double entry = crossing(hazard, way, -1);
        return way.dot(outOf(hazard)) < 0 && !Double.isNaN(entry) && !(length < entry);
    }

    /** How far along that way the body enters the hazard, for -1, or leaves it, for 1. It is NaN if it passes by. */
    private double crossing(Hazard hazard, Vec2 way, int end) {
        Vec2 unit = way.times(1 / way.length());
        Vec2 toCenter = new Vec2(hazard.center().x() - body.x(), hazard.center().y() - body.y());
        double aside = unit.cross(toCenter);
        double rim = rim(hazard) + MARGIN * kind.radius();
        return unit.dot(toCenter) + end * Math.sqrt(rim * rim - aside * aside);
    }

    /** As seen from above. It is NaN if the hazard is wholly above or below the body. */
    private double gap(Hazard hazard) {
        return Numbers.length(
                        body.x() - hazard.center().x(),
                        body.y() - hazard.center().y())
                - rim(hazard);
    }

    /** The distance from the hazard's centre at which the body touches it, as seen from above. */
    private double rim(Hazard hazard) {
        double rise = Math.max(0, Math.abs(hazard.center().z() - body.centerZ()) - body.height() / 2);
        return Math.sqrt(hazard.radius() * hazard.radius() - rise * rise) + kind.radius();
    }

    private Vec2 outOf(Hazard hazard) {
        Vec2 way = new Vec2(
                body.x() - hazard.center().x(), body.y() - hazard.center().y());
        return way.length() > 0 ? way.times(1 / way.length()) : new Vec2(1, 0);
    }
}
