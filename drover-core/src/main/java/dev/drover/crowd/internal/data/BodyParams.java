package dev.drover.crowd.internal.data;

import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.Walls;
import java.util.Map;
import java.util.Objects;

/**
 * A kind on a team and on ground of one speed, with everything that the tick needs of it worked out. Lengths are in
 * world units.
 */
public final class BodyParams {
    /**
     * Moving bodies are kept this many times their radii apart, so that what a pass leaves unsolved is mostly not
     * overlap.
     */
    public static final float PADDING = 1.03f;

    /** Separation and braking start at this many times the radii. */
    public static final float COMFORT = 1.15f;

    /** How far a body looks, in radii. */
    public static final float LOOK_RANGE = 12;

    /** The furthest that a body goes between looks, in radii. One that flocks looks twice as often. */
    private static final double LOOK_STRIDE = 3;

    /** The area that a body takes up in a gathering, in squared radii. Perfect packing would be 3.46. */
    private static final double FOOTPRINT = 4.05;

    /** In response times: the time over which a body that is among others eases towards the velocity it wants. */
    private static final double CROWDED_EASING = 0.55;

    /** Beyond this weight a follower would stop dead, or back away. */
    private static final double MOST_BRAKE = 3;

    public final Kind kind;
    public final int team;
    public final int layers;

    /** The body is on a link, and so on no layer. */
    public final boolean isOnLink;

    /** Its bodies move only along their headings. */
    public final boolean isVehicle;

    public final double turnRadius;

    public final double radius;
    public final float floatRadius;

    /** A body whose feet are this far above another's is clear of it. It is a hair less than its height. */
    public final float clearHeight;

    /** The factor by which its ground changes the speed of its kind. */
    public final double groundSpeed;

    /** The top speed of its kind. */
    final double kindSpeed;

    /** Its top speed on that ground. */
    public final double speed;

    /** Fast ground raises it with the speed, or a body would slither there. */
    private final double acceleration;

    public final float perSpeed;
    public final double turnRate;
    public final float lightness;
    public final double footprintArea;

    /** The speed that its route alone gives a body. */
    public final float cruise;

    /**
     * In seconds: the time in which a body walks one radius, reaches top speed or, as a vehicle, turns 45 degrees,
     * whichever is longest: 0.2 s for a person.
     */
    public final double responseTime;

    public final NavGrid grid;
    public final Walls walls;

    /** For the calling thread only. */
    public final NavQueries queries;

    /** The grid on which its blockers are obstacles too. */
    public final NavGrid detourGrid;

    // The weights of its behaviours.
    public final double follow;
    public final float separationSpeed;
    public final double avoid;
    public final double align;
    public final double cohere;
    public final float brake;
    public final float keepSide;
    public final Steering[] steerings;
    public final double[] steeringWeights;

    /** Whether it has behaviours that look all round, and not just ahead. */
    public final boolean flocks;

    public int population;

    /** The most that a body may go in a second while its kind is idle, or else infinity. */
    double speedCap = Double.POSITIVE_INFINITY;

    private double dt = 1;

    /** For the present dt: the longest move, and the largest change of velocity. */
    public float step;

    float velocityStep;

    /**
     * Among others, a body leaves this share of a wanted change of velocity for later ticks, or a queue would shiver.
     */
    public float damping;

    /** Whether one step could take it through a wall. */
    public boolean outruns;

    /** A body steers on one tick in this many, which is a power of two. */
    public int steerPeriod = 1;

    /** A body looks ahead at one steering update in this many, which is a power of two too. */
    public int lookPeriod = 1;

    /** Two bodies may touch or crowd each other within one tick if they are nearer than the sum of this. */
    public float touchReach;

    /** The same for any tick until the next sort. */
    public float pairReach;

    BodyParams(
            Kind kind,
            int team,
            boolean isOnLink,
            double groundSpeed,
            NavGrid grid,
            NavWorld nav,
            Map<String, Steering> known) {
        this(
                kind,
                team,
                isOnLink,
                groundSpeed,
                grid,
                nav.grid(grid.profile(), blockerSet(isOnLink ? 0 : kind.layers(), team)),
                nav.queries(grid.profile()),
                kind.customWeights().keySet().stream()
                        .map(name -> Objects.requireNonNull(known.get(name)))
                        .toArray(Steering[]::new),
                kind.customWeights().values().stream()
                        .mapToDouble(weight -> weight)
                        .toArray());
    }

    private BodyParams(
            Kind kind,
            int team,
            boolean isOnLink,
            double groundSpeed,
            NavGrid grid,
            NavGrid detourGrid,
            NavQueries queries,
            Steering[] steerings,
            double[] steeringWeights) {
        this.kind = kind;
        this.team = team;
        this.isOnLink = isOnLink;
        this.groundSpeed = groundSpeed;
        this.grid = grid;
        this.detourGrid = detourGrid;
        this.queries = queries;
        this.steerings = steerings;
        this.steeringWeights = steeringWeights;
        walls = grid.walls();
        layers = isOnLink ? 0 : kind.layers();
        isVehicle = kind.locomotion() == Locomotion.VEHICLE;
        turnRadius = isVehicle ? kind.turnRadius() : 0;
        radius = kind.radius();
        floatRadius = (float) radius;
        clearHeight = (float) (0.99 * kind.height());
        kindSpeed = kind.speed();
        speed = kindSpeed * groundSpeed;
        perSpeed = (float) (1 / speed);
        turnRate = kind.turnRate();
        // A body in mud cannot be pushed further than its short step, so one that runs into it must do the yielding.
        lightness = (float) (groundSpeed * groundSpeed / kind.mass());
        acceleration = kind.acceleration() * Math.max(1, groundSpeed);
        footprintArea = FOOTPRINT * radius * radius;
        responseTime = Math.max(Math.max(radius / speed, speed / acceleration), isVehicle ? 45 / turnRate : 0);
        follow = weightOf(kind, Behavior.FOLLOW);
        cruise = (float) (speed * Math.min(1, follow));
        separationSpeed = (float) (speed * weightOf(kind, Behavior.SEPARATE));
        avoid = weightOf(kind, Behavior.AVOID);
        align = weightOf(kind, Behavior.ALIGN);
        cohere = weightOf(kind, Behavior.COHERE);
        brake = (float) Math.min(MOST_BRAKE, weightOf(kind, Behavior.BRAKE));
        keepSide = (float) weightOf(kind, Behavior.KEEP_SIDE);
        flocks = align != 0 || cohere != 0 || steerings.length > 0;
    }

    /** The kind must differ from this one's in its speed at most. The copy has the same reaches. */
    BodyParams withSpeed(Kind other, double otherGround) {
        BodyParams copy = new BodyParams(
                other, team, isOnLink, otherGround, grid, detourGrid, queries, steerings, steeringWeights);
        copy.touchReach = touchReach;
        copy.pairReach = pairReach;
        return copy;
    }

    boolean isFor(Kind other, int otherTeam, boolean onLink, double otherGround) {
        return team == otherTeam && isOnLink == onLink && groundSpeed == otherGround && kind.equals(other);
    }

    /** See {@link IdleKinds}. */
    public boolean isIdle() {
        return speedCap < Double.POSITIVE_INFINITY;
    }

    /** The seconds in which a body crosses its own radius, on ground with that factor of speed. */
    double crossingTime(double ground) {
        return radius / (kindSpeed * ground);
    }

    /** The grid that a body with those flags finds its way on. */
    public NavGrid gridFor(int flags) {
        return (flags & BodyFlags.DETOUR) != 0 ? detourGrid : grid;
    }

    /** Whether a body with these parameters and one with the others overlap in height, if that is so far above it. */
    public boolean meets(BodyParams other, double above) {
        return above < clearHeight && -above < other.clearHeight;
    }

    /** The same as 1 or 0. It has no branch, which bodies on several storeys would make unforeseeable. */
    public int meetsAsBit(BodyParams other, float above) {
        return Numbers.isNegative(above - clearHeight) & Numbers.isNegative(-above - other.clearHeight);
    }

    /** A maneuver limits the acceleration of a body that it steers. */
    public float velocityStep(int flags) {
        return (flags & BodyFlags.MANEUVERING) != 0 ? (float) (2 * speed) : velocityStep;
    }

    /** Bodies with the same blocker set have the same blockers. */
    public int blockerSet() {
        return blockerSet(layers, team);
    }

    private static int blockerSet(int layers, int team) {
        return layers * Teams.COUNT + team;
    }

    /**
     * Whether this is one in so many steering updates, which is a power of two. See {@link CrowdData#phaseOf}.
     */
    public boolean isEvery(int updates, int phase) {
        return (phase & (updates * steerPeriod - 1)) == 0;
    }

    /** Says whether that is a change. */
    boolean capSpeed(double cap) {
        if (cap == speedCap) {
            return false;
        }
        speedCap = cap;
        setDt(dt);
        return true;
    }

    void setDt(double seconds) {
        dt = seconds;
        step = (float) (Math.min(speed, speedCap) * dt);
        velocityStep = (float) (acceleration * dt);
        damping = (float) Math.max(0, 1 - dt / (CROWDED_EASING * responseTime));
        outruns = step > Walls.MAX_STEP * radius;
        // Slow ground must not make a body slow to notice others.
        float watchedStep = (float) (Math.max(speed, kindSpeed) * dt);
        double stride = Math.min(
                Walls.MAX_TRAVEL * radius,
                0.6 * Math.max(grid.cellSize(), grid.terrain().scale()));
        steerPeriod = Integer.highestOneBit((int) Numbers.clamp(0.99 * stride / watchedStep, 1, 32));
        double updates = (flocks ? 0.5 : 1) * LOOK_STRIDE * radius / (watchedStep * steerPeriod);
        lookPeriod = Integer.highestOneBit((int) Numbers.clamp(updates, 1, 32));
    }

    /** The reaches allow for the fastest ground, so that they hold wherever a body goes before the next sort. */
    void setHorizon(double seconds, double longestStep, double fastestGround) {
        double fastest = Math.min(kindSpeed * fastestGround, speedCap);
        touchReach = reachAfter(fastest * longestStep);
        pairReach = Math.max(touchReach, reachAfter(fastest * seconds));
    }

    /** An idle body may be pushed as far as others walk, however small it is. */
    void reachAsFarAs(float common, double longestStep) {
        touchReach = Math.max(touchReach, Math.min(common, (float) (PADDING * radius + speedCap * longestStep)));
        pairReach = Math.max(pairReach, common);
    }

    private float reachAfter(double travel) {
        return (float) Math.max(COMFORT * radius, PADDING * radius + Math.min(travel, 2 * radius));
    }

    /** Ratios to a weight that is next to nothing would overflow a float, so it counts as off. */
    private static double weightOf(Kind kind, Behavior behavior) {
        return Math.abs(kind.weight(behavior)) < 1e-6 ? 0 : kind.weight(behavior);
    }
}
