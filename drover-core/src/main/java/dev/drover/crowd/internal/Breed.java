package dev.drover.crowd.internal;

import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.Steering;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.Atlas;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Walls;
import java.util.Map;
import java.util.Objects;

/** A kind on a team, with everything that the tick needs of it worked out. Lengths are in world units. */
final class Breed {
    /** Moving bodies are kept this many times their radii apart, so that what a pass leaves unsolved is mostly not overlap. */
    static final float PADDING = 1.03f;

    /** Separation and braking start at this many times the radii. */
    static final float COMFORT = 1.15f;

    /** How far a body looks, in radii. */
    static final float SIGHT = 12;

    /** How far the average body goes between sorts, in radii. */
    static final double STRIDE = 0.7;

    /** The furthest that a body goes between looks, in radii. One that flocks looks twice as often. */
    private static final double LOOK_STRIDE = 3;

    /** The ground that a body takes up in a gathering, in squared radii. Perfect packing would be 3.46. */
    private static final double GROUND = 4.05;

    /** In beats: the time over which a body that is among others eases towards the velocity it wants. */
    private static final double CROWDED_EASING = 0.55;

    /** Beyond this weight a follower would stop dead, or back away. */
    private static final double MOST_BRAKE = 3;

    final Kind kind;
    final int team;
    final int layers;

    /** It is on a link, and so on no layer. */
    final boolean isGhost;

    /** It is a vehicle. */
    final boolean rolls;

    final double turnRadius;

    final double radius;
    final float floatRadius;
    final double speed;
    final float perSpeed;
    final double turnRate;
    final float lightness;
    final double ground;

    /** The speed that its route alone gives it. */
    final float cruise;

    /** The time in which it walks one radius, reaches top speed or, as a vehicle, turns 45 degrees, whichever is longest: 0.2 s for a person. */
    final double beat;

    final Lattice lattice;
    final Walls walls;

    /** The lattice on which its blockers are obstacles too. */
    final Lattice detours;

    // The weights of its behaviours.
    final double follow;
    final float separationSpeed;
    final double avoid;
    final double align;
    final double cohere;
    final float brake;
    final float keepSide;
    final Steering[] steerings;
    final double[] steeringWeights;

    /** Whether it has behaviours that look all round, and not just ahead. */
    final boolean flocks;

    int population;

    /** For the present dt: the longest move, and the largest change of velocity. */
    float step;

    float velocityStep;

    /** Among others, it leaves this share of a wanted change of velocity for later ticks, or a queue would shiver. */
    float damping;

    /** Whether one step could take it through a wall. */
    boolean outruns;

    /** It thinks on one tick in this many, which is a power of two. */
    int thinkPeriod = 1;

    /** It looks ahead at one thought in this many, which is a power of two too. */
    int lookPeriod = 1;

    /** Two bodies may touch or crowd each other within one tick if they are nearer than the sum of this. */
    float touchReach;

    /** The same for any tick until the next sort. */
    float pairReach;

    Breed(Kind kind, int team, boolean isGhost, Lattice lattice, Atlas atlas, Map<String, Steering> known) {
        this.kind = kind;
        this.team = team;
        this.lattice = lattice;
        walls = lattice.walls();
        this.isGhost = isGhost;
        layers = isGhost ? 0 : kind.layers();
        rolls = kind.locomotion() == Locomotion.VEHICLE;
        turnRadius = rolls ? kind.turnRadius() : 0;
        detours = atlas.lattice(lattice.profile(), viewpoint());
        radius = kind.radius();
        floatRadius = (float) radius;
        speed = kind.speed();
        perSpeed = (float) (1 / speed);
        turnRate = rolls ? kind.maneuverTurnRate() : kind.turnRate();
        lightness = (float) (1 / kind.mass());
        ground = GROUND * radius * radius;
        beat = Math.max(Math.max(radius / speed, speed / kind.acceleration()), rolls ? 45 / turnRate : 0);
        follow = weightOf(kind, Behavior.FOLLOW);
        cruise = (float) (speed * Math.min(1, follow));
        separationSpeed = (float) (speed * weightOf(kind, Behavior.SEPARATE));
        avoid = weightOf(kind, Behavior.AVOID);
        align = weightOf(kind, Behavior.ALIGN);
        cohere = weightOf(kind, Behavior.COHERE);
        brake = (float) Math.min(MOST_BRAKE, weightOf(kind, Behavior.BRAKE));
        keepSide = (float) weightOf(kind, Behavior.KEEP_SIDE);
        steerings = new Steering[kind.customWeights().size()];
        steeringWeights = new double[steerings.length];
        int index = 0;
        for (Map.Entry<String, Double> weight : kind.customWeights().entrySet()) {
            steerings[index] = Objects.requireNonNull(known.get(weight.getKey()));
            steeringWeights[index++] = weight.getValue();
        }
        flocks = align != 0 || cohere != 0 || steerings.length > 0;
    }

    /** The lattice that a body in that state finds its way on. */
    Lattice latticeFor(int state) {
        return (state & State.DETOUR) != 0 ? detours : lattice;
    }

    /** A maneuver limits the acceleration of a body that it drives. */
    float velocityStep(int state) {
        return (state & State.DRIVEN) != 0 ? (float) (2 * speed) : velocityStep;
    }

    /** Bodies with the same viewpoint have the same blockers. */
    int viewpoint() {
        return layers * Teams.COUNT + team;
    }

    /** Whether this is one in so many thoughts, which is a power of two. {@code turn} is the tick plus the body's slot. */
    boolean isEvery(int thoughts, int turn) {
        return (turn & (thoughts * thinkPeriod - 1)) == 0;
    }

    void setDt(double dt) {
        step = (float) (speed * dt);
        velocityStep = (float) (kind.acceleration() * dt);
        damping = (float) Math.max(0, 1 - dt / (CROWDED_EASING * beat));
        outruns = step > Walls.MAX_STEP * radius;
        double stride = Math.min(Walls.MAX_TRAVEL * radius, 0.6 * lattice.cellSize());
        thinkPeriod = Integer.highestOneBit((int) Numbers.clamp(0.99 * stride / step, 1, 32));
        double thoughts = (flocks ? 0.5 : 1) * LOOK_STRIDE * radius / (step * thinkPeriod);
        lookPeriod = Integer.highestOneBit((int) Numbers.clamp(thoughts, 1, 32));
    }

    void setHorizon(double seconds, double longestStep) {
        touchReach = reachWithin(longestStep);
        pairReach = Math.max(touchReach, reachWithin(seconds));
    }

    private float reachWithin(double seconds) {
        return (float) Math.max(COMFORT * radius, PADDING * radius + Math.min(speed * seconds, 2 * radius));
    }

    /** Ratios to a weight that is next to nothing would overflow a float, so it counts as off. */
    private static double weightOf(Kind kind, Behavior behavior) {
        return Math.abs(kind.weight(behavior)) < 1e-6 ? 0 : kind.weight(behavior);
    }
}
