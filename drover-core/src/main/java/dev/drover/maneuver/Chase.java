package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.BodyUpgrade;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The whole behaviour of an armed land vehicle: fear, hazards, keeping its distance, patrol and pursuit. It uses only
 * the public methods of {@link Maneuver}.
 */
public final class Chase {
    /** What it is doing. In each update it takes the first of these that applies. */
    public enum Intent {
        GOAL,
        FLEE,
        LEAVE_HAZARD,
        KEEP_AWAY,
        /** The target is too high for the gun. */
        BACK_FOR_ELEVATION,
        /** It circles instead, if its settings say so. */
        STAND_AND_FIRE,
        PATROL,
        PURSUE,
        FOLLOW,
        IDLE
    }

    /**
     * In units of {@code keepAway}: how far off a target is feared, and how far off enemies must be for it to stand.
     */
    private static final double FEAR_RANGE = 4;

    private static final double STANDOFF = 1.1;

    /** In units of {@code keepAway}. */
    private static final double CIRCLE_RANGE = 1.2;

    private final Maneuver maneuver;
    private final Body body;
    private final Sighting target = new Sighting();
    private final Sighting other = new Sighting();
    private final Target waypoint = this::locateWaypoint;
    private Intent intent = Intent.IDLE;
    private boolean mayAttack;
    private double unseenFor;
    private long leg;

    // Worked out afresh from the settings, or in each update.
    private ChaseSettings settings = ChaseSettings.DEFAULTS;
    private ManeuverSettings inTheOpen = settings.maneuver();
    private @Nullable Hazard hazard;

    public Chase(Maneuver maneuver) {
        this.maneuver = maneuver;
        body = maneuver.body();
    }

    /** Writes the body's wish, as {@link Maneuver} does. It is {@code HOLDING} while it stands and fires. */
    @SuppressWarnings("ReferenceEquality") // Only to spare the copy.
    public Status update(ChaseSettings now, Situation situation, double dt) {
        Require.between("dt", dt, 1e-6, 3600);
        if (now != settings) {
            settings = now;
            inTheOpen = now.maneuver().withCoverRange(0).withVerticalCoverRange(0);
        }
        Intent before = intent;
        intent = decide(situation, dt);
        if (intent != before) {
            maneuver.reset();
        }
        return switch (intent) {
            case GOAL -> maneuver.approach(now.maneuver(), dt);
            case FLEE, BACK_FOR_ELEVATION -> maneuver.retreat(now.maneuver(), situation.target(), dt);
            // Being out of a fire's sight is no help.
            case LEAVE_HAZARD -> maneuver.retreat(inTheOpen, hazard, dt);
            case KEEP_AWAY -> maneuver.retreat(now.maneuver(), situation.nearestEnemy(), dt);
            case PATROL -> patrol(dt);
            case PURSUE -> maneuver.approach(now.maneuver(), situation.target(), dt);
            case FOLLOW -> maneuver.approach(now.maneuver(), situation.leader(), dt);
            case STAND_AND_FIRE -> now.circles() ? circle(situation, dt) : stand(Status.HOLDING, dt);
            case IDLE -> stand(Status.IDLE, dt);
        };
    }

    /** Starts its patrol from the first point again, and its search for the target afresh. */
    public void reset() {
        leg = 0;
        unseenFor = 0;
        mayAttack = false;
    }

    public Intent intent() {
        return intent;
    }

    /** Whether it is armed, sees its target, and is not too scared. */
    public boolean mayAttack() {
        return mayAttack;
    }

    /** The maneuver is saved by its owner. */
    public void save(StateWriter out) {
        out.beginRecord()
                .text("intent", intent.name())
                .flag("mayAttack", mayAttack)
                .number("unseenFor", unseenFor)
                .integer("leg", leg)
                .end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord(BodyUpgrade::chase);
        intent = saved.constant("intent", Intent.values());
        mayAttack = saved.flag("mayAttack");
        unseenFor = saved.duration("unseenFor");
        leg = saved.count("leg");
    }

    private Intent decide(Situation situation, double dt) {
        double scale = maneuver.arena().scale();
        double keepAway = settings.keepAway(scale);
        double toTarget = distanceTo(situation.target(), target);
        boolean exists = toTarget < Double.POSITIVE_INFINITY;
        boolean sees = exists && maneuver.isSeen(ManeuverSettings.DEFAULTS, situation.target());
        unseenFor = sees || !exists ? 0 : unseenFor + dt;
        Kind its = target.kind();
        boolean dangerous =
                its != null && its.danger() >= settings.fearThreshold() && toTarget <= FEAR_RANGE * keepAway;
        boolean scared = sees && !settings.isFearless() && (!settings.isArmed() || settings.isAfraid() || dangerous);
        mayAttack = settings.isArmed() && sees && (!scared || settings.attacksWhileScared());
        hazard = worstOf(situation.hazards());
        double toEnemy = distanceTo(situation.nearestEnemy(), other);
        double lost = Double.isFinite(toEnemy) ? groundLostInTurning(toEnemy) : 0;
        if (settings.maneuver().point() != null && settings.maneuver().has(ApproachOption.GOAL_FIRST)) {
            return Intent.GOAL;
        } else if (scared || hazard != null) {
            return scared ? Intent.FLEE : Intent.LEAVE_HAZARD;
        } else if (toEnemy - lost < (intent == Intent.KEEP_AWAY ? STANDOFF : 1) * keepAway) {
            // Once it backs away it goes on to where it can stand, or it would turn to and fro at the line.
            return Intent.KEEP_AWAY;
        } else if (sees
                && Angles.heading(
                                toTarget,
                                target.centerZ() - body.z() - body.kind().eyeHeight())
                        > settings.maxElevation()) {
            return Intent.BACK_FOR_ELEVATION;
        } else if (sees && (toEnemy >= STANDOFF * keepAway || lost > 0 || settings.circles())) {
            return Intent.STAND_AND_FIRE;
        } else if (settings.patrol() != null && settings.patrol().pointAt(leg) != null) {
            return Intent.PATROL;
        } else if (exists && (settings.searchTime() == 0 || unseenFor < settings.searchTime())) {
            return Intent.PURSUE;
        }
        double toLeader = distanceTo(situation.leader(), other);
        return toLeader > settings.followDistance(scale) && toLeader < Double.POSITIVE_INFINITY
                ? Intent.FOLLOW
                : Intent.IDLE;
    }

    private Status stand(Status status, double dt) {
        maneuver.stand(dt);
        return status;
    }

    private Status circle(Situation situation, double dt) {
        double range = CIRCLE_RANGE * settings.keepAway(maneuver.arena().scale());
        double least = 2 * (body.kind().radius() + target.radius());
        Status status = maneuver.circle(
                settings.maneuver(), Objects.requireNonNull(situation.target()), Math.max(range, least), dt);
        return status == Status.MOVING ? status : Status.HOLDING;
    }

    /**
     * How much nearer the enemy in {@link #other} gets before the body could be going away from it at full speed.
     */
    private double groundLostInTurning(double distance) {
        double dx = body.x() - other.x();
        double dy = body.y() - other.y();
        double closing = (other.velocityX() * dx + other.velocityY() * dy) / distance;
        double turn = Math.abs(Angles.wrap(Angles.heading(dx, dy) - body.heading()));
        Kind kind = body.kind();
        double turnRate = settings.maneuver().turnRate(kind);
        if (kind.locomotion() == Locomotion.VEHICLE && kind.turnRadius() > 0) {
            turnRate = Math.min(turnRate, kind.speed() / kind.turnRadius() * (180 / Math.PI));
        }
        double seconds = turn / turnRate + kind.speed() / kind.maneuverAcceleration();
        // It swings towards the enemy on the first quarter of its turn.
        double swing = turn > 90 ? kind.speed() / (turnRate * (Math.PI / 180)) * Angles.sin(turn - 90) : 0;
        return closing > 0 ? closing * seconds + swing : 0;
    }

    private Status patrol(double dt) {
        Status status = maneuver.approach(settings.maneuver(), waypoint, dt);
        if (status == Status.ARRIVED || status == Status.UNREACHABLE) {
            leg++;
            maneuver.reset();
            return Status.MOVING;
        }
        return status;
    }

    private boolean locateWaypoint(double x, double y, double z, int team, Sighting out) {
        Vec3 point = settings.patrol() == null ? null : settings.patrol().pointAt(leg);
        if (point != null) {
            out.setPoint(point.x(), point.y(), point.z());
        }
        return point != null;
    }

    private @Nullable Hazard worstOf(List<Hazard> hazards) {
        // It goes on until it is well out, or it would turn back at the rim.
        double margin = intent == Intent.LEAVE_HAZARD ? STANDOFF : 1;
        Hazard worst = null;
        for (int index = 0; index < hazards.size(); index++) {
            Hazard each = hazards.get(index);
            Vec3 center = each.center();
            double distance = Numbers.length(center.x() - body.x(), center.y() - body.y(), center.z() - body.z());
            if (distance < margin * (each.radius() + body.kind().radius())
                    && (worst == null || each.severity() > worst.severity())) {
                worst = each;
            }
        }
        return worst;
    }

    /** As seen from above. Infinite if there is none. */
    private double distanceTo(@Nullable Target sought, Sighting out) {
        return sought != null && sought.locate(body.x(), body.y(), body.z(), body.team(), out)
                ? Numbers.length(out.x() - body.x(), out.y() - body.y())
                : Double.POSITIVE_INFINITY;
    }
}
