package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One body's questions to its arena: can I be seen there, and can I get there? Searches pay for theirs and leave a
 * record.
 */
final class BodySensor {
    /** In the arena's scale: the height that a point without one looks from. */
    static final double EYE_HEIGHT = 1.6;

    /**
     * In rays. A search makes do with what it has found by then, so no settings can stall a step. The defaults need
     * about a tenth of it.
     */
    static final int MOST_WORK = 2000;

    /** In radii: the part of a body in the air that must have a free line. */
    private static final double MIDDLE = 0.8;

    final Arena arena;
    final Body body;
    Kind kind;
    Shape walker;
    final SearchRecording recording;

    /** For one update: the lines that its routes through the air may take among other bodies. Null allows all. */
    Path.@Nullable LineTest pastBodies;

    private Shape inTheAir;

    /** It is null until it is needed. */
    private @Nullable AirQueries air;

    /** What the arena had left when the present search began. */
    private long workAtStart;

    // The last question of sight from where the body stands, which an unchanged terrain answers the same.
    private final double[] asked = new double[6];
    private long askedAtRevision = -1;
    private boolean wasInSight;

    BodySensor(Arena arena, Body body) {
        this.arena = arena;
        this.body = body;

        recording = new SearchRecording(arena);
        readKind();
    }

    void readKind() {
        kind = body.kind();
        walker = arena.walkerOf(kind, body.team());
        inTheAir = kind.shape();
        air = null;
    }

    Shape shape() {
        return body.isAirborne() ? inTheAir : walker;
    }

    /** Null unless the space is a terrain. */
    @Nullable
    AirQueries air() {
        air = air != null ? air : arena.airFor(kind);
        return air;
    }

    /** The z of the body when its centre is level with that of the other. */
    double heightAt(Sighting other) {
        return other.centerZ() - kind.centerHeight();
    }

    Vec3 positionAt(Sighting other) {
        return new Vec3(other.x(), other.y(), heightAt(other));
    }

    /**
     * Whether the body's middle gets by that much in the air. The rest of it slides round the corners that it grazes.
     */
    boolean passes(double dx, double dy, double dz) {
        Shape middle = Shape.sphere(MIDDLE * kind.radius());
        return !arena.space.sweep(
                middle, body.x(), body.y(), body.z() + kind.centerHeight(), dx, dy, dz, Mask.MOVEMENT, arena.hit);
    }

    /** On the ground where the body is now. */
    double topSpeed() {
        return kind.speed() * arena.groundSpeed(body);
    }

    /** The part of a step that counts for a timer by which the body should get somewhere. Slow ground stretches it. */
    double walkingTime(double dt) {
        return dt * Math.min(1, arena.groundSpeed(body));
    }

    void beginSearch() {
        workAtStart = arena.workLeft();
    }

    /** Whether the search that began last has done as much as one may. */
    boolean mustStop() {
        return workAtStart - arena.workLeft() >= MOST_WORK;
    }

    /**
     * The highest that a body in the air flees to: its ceiling as counted from the threat, unless it is higher already.
     */
    double highestFrom(Sighting threat) {
        return Math.max(body.z(), kind.ceiling(threat.z(), arena.scale()));
    }

    double arrivalRadius() {
        return kind.arrivalRadius(arena.scale());
    }

    /** As seen from above, unless the body is in the air or the other is on another storey. */
    double distance(double x, double y, double z, Sighting threat) {
        if (body.isAirborne()) {
            return Numbers.length(x - threat.x(), y - threat.y(), z + kind.centerHeight() - threat.centerZ());
        }
        double across = Numbers.length(x - threat.x(), y - threat.y());
        double rise = Math.abs(floorOf(threat) - z);
        return rise > Math.max(across, kind.height() / 2) ? rise : across;
    }

    /** The floor that a ground body must be on to be with the other. It is NaN unless a terrain has storeys. */
    double floorOf(Sighting other) {
        if (arena.nav == null || body.isAirborne() || !arena.nav.terrain().mayHaveStoreys()) {
            return Double.NaN;
        }
        // A bare point may be at the feet or at the centre.
        double feet = other.kind() != null ? other.z() : other.z() - kind.centerHeight() / 2;
        double floor = arena.queriesFor(walker).floorAt(other.x(), other.y(), feet);
        return Double.isFinite(floor) ? floor : feet;
    }

    boolean isSeenHere(ManeuverSettings settings, Sighting threat) {
        double eye = body.z() + kind.eyeHeight();
        long revision = arena.nav == null ? -1 : arena.nav.terrain().revision();
        boolean same = revision >= 0
                && revision == askedAtRevision
                && asked[0] == body.x()
                && asked[1] == body.y()
                && asked[2] == eye
                && asked[3] == threat.x()
                && asked[4] == threat.y()
                && asked[5] == threat.eyeZ();
        if (!same) {
            askedAtRevision = revision;
            asked[0] = body.x();
            asked[1] = body.y();
            asked[2] = eye;
            asked[3] = threat.x();
            asked[4] = threat.y();
            asked[5] = threat.eyeZ();
            wasInSight = arena.space.canSee(asked[3], asked[4], asked[5], asked[0], asked[1], eye, arena.hit);
        }
        return wasInSight && isWithinReach(settings, threat, body.x(), body.y(), body.z());
    }

    /** Whether the threat would see the body if that stood at (x, y, z). */
    boolean isSeenAt(ManeuverSettings settings, Sighting threat, double x, double y, double z) {
        arena.spend(1);
        double eye = z + kind.eyeHeight();
        boolean inSight = arena.space.canSee(threat.x(), threat.y(), threat.eyeZ(), x, y, eye, arena.hit);
        recording.ray(Ink.SIGHT, threat.x(), threat.y(), threat.eyeZ(), x, y, eye, inSight ? 1 : arena.hit.fraction());
        return inSight && isWithinReach(settings, threat, x, y, z);
    }

    /** For a search. A ground body ignores z, and {@link #endZ} is where it gets to. */
    boolean canReach(double x, double y, double z) {
        double length = Numbers.length(x - body.x(), y - body.y());
        arena.spend(body.isAirborne() ? 1 : costOfWalk(length));
        if (body.isAirborne() && arena.nav != null && arena.nav.terrain().isUnderground(x, y, z)) {
            return false;
        }
        return arena.canReach(shape(), body.x(), body.y(), body.z(), x - body.x(), y - body.y(), z - body.z());
    }

    /** For a search: whether the body could walk, or fly level, by that much from another place. */
    boolean canGo(Vec3 from, Vec2 way) {
        arena.spend(body.isAirborne() ? 1 : costOfWalk(way.length()));
        return arena.canReach(shape(), from.x(), from.y(), from.z(), way.x(), way.y(), 0);
    }

    double endZ() {
        return arena.hit.endZ();
    }

    /** For a step, which the budget does not count: how far the body can go along a unit vector, up to the length. */
    double freeAlong(double x, double y, double z, double length) {
        boolean free = arena.canReach(shape(), body.x(), body.y(), body.z(), x * length, y * length, z * length);
        return free ? length : Math.min(Math.nextDown(length), arena.hit.fraction() * length);
    }

    boolean isFree(double heading, double length) {
        return freeAlong(Angles.cos(heading), Angles.sin(heading), 0, length) >= length;
    }

    /** What stops a step along that unit vector. */
    @Nullable
    Object obstacleAlong(double x, double y, double z, double length) {
        boolean free = arena.space.canReach(
                shape(), body.x(), body.y(), body.z(), x * length, y * length, z * length, arena.hit);
        return free ? null : arena.hit.obstacle();
    }

    /** In rays. */
    private int costOfWalk(double length) {
        return 1 + (int) Math.min(1000, length / (8 * kind.radius()));
    }

    private boolean isWithinReach(ManeuverSettings settings, Sighting threat, double x, double y, double z) {
        if (!settings.has(RetreatOption.OUT_OF_REACH)) {
            return true;
        }
        // A bare point is taken for a ground body of the same size, whose eyes are there.
        Kind theirs = Objects.requireNonNullElse(threat.kind(), kind);
        double dx = x - threat.x();
        double dy = y - threat.y();
        double dz = z + kind.centerHeight() - threat.z();
        boolean flies = threat.kind() != null && theirs.locomotion() == Locomotion.FLYER;
        double distance = Numbers.length(dx, dy, flies ? dz : 0);
        // The arena's budget counts this walk as part of one ray, so the search must count it.
        workAtStart += costOfWalk(distance);
        double share = Math.max(0, 1 - (theirs.radius() + kind.radius()) / (distance + Double.MIN_NORMAL));
        if (flies) {
            return arena.canReach(
                    theirs.shape(), threat.x(), threat.y(), threat.z(), share * dx, share * dy, share * dz);
        }
        double floor = threat.kind() != null
                ? threat.z()
                : arena.space.floorBelow(
                        Shape.POINT, threat.x(), threat.y(), threat.z(), 4 * EYE_HEIGHT * arena.scale(), arena.hit);
        double feet = Double.isInfinite(floor) ? threat.z() : floor;
        return arena.canReach(
                        arena.walkerOf(theirs, threat.team()), threat.x(), threat.y(), feet, share * dx, share * dy, 0)
                && z + kind.centerHeight() - kind.height() / 2
                        <= endZ() + Math.max(theirs.height(), threat.eyeZ() - feet);
    }
}
