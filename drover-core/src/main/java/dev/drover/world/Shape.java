package dev.drover.world;

import dev.drover.geometry.Angles;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.internal.FlyerTolerance;
import dev.drover.world.internal.Gate;
import org.jspecify.annotations.Nullable;

/** What a sweep moves: a point, an upright cylinder placed by its feet, or a sphere placed by its centre. */
public final class Shape {
    /** How a walker follows the floor. {@code lifted} is the part of its shape above {@code lift}. */
    record WalkLimits(
            Shape lifted,
            double lift,
            double stride,
            double stepHeight,
            double maxDrop,
            double steepestRise,
            double flattestNormal) {
        WalkLimits withTeam(int team) {
            return new WalkLimits(
                    lifted.withTeam(team), lift, stride, stepHeight, maxDrop, steepestRise, flattestNormal);
        }
    }

    /** How a flyer meets a terrain: with the zones of that class, and with that shape. */
    record FlightLimits(MovementClass movement, Shape slim) {}

    public static final Shape POINT = new Shape(0, 0, false, null, null, Gate.NO_TEAM);

    private final double radius;
    private final double height;
    private final boolean sphere;
    private final @Nullable MovementClass movement;
    private final @Nullable WalkLimits limits;
    private final int team;

    private final @Nullable FlightLimits flight;

    private Shape(
            double radius,
            double height,
            boolean sphere,
            @Nullable MovementClass movement,
            @Nullable WalkLimits limits,
            int team) {
        this(radius, height, sphere, movement, limits, team, null);
    }

    private Shape(
            double radius,
            double height,
            boolean sphere,
            @Nullable MovementClass movement,
            @Nullable WalkLimits limits,
            int team,
            @Nullable FlightLimits flight) {
        this.flight = flight;
        this.radius = radius;
        this.height = height;
        this.sphere = sphere;
        this.movement = movement;
        this.limits = limits;
        this.team = team;
    }

    public static Shape cylinder(double radius, double height) {
        return new Shape(
                Require.positive("radius", radius),
                Require.positive("height", height),
                false,
                null,
                null,
                Gate.NO_TEAM);
    }

    public static Shape sphere(double radius) {
        return new Shape(Require.positive("radius", radius), 2 * radius, true, null, null, Gate.NO_TEAM);
    }

    /**
     * A sphere to which the no-fly zones of that class are walls, unless it starts in one.
     *
     * @hidden
     */
    @Internal
    public static Shape flyer(double radius, MovementClass movement) {
        Shape slim = sphere((1 - FlyerTolerance.SHARE_OF_RADIUS) * Require.positive("radius", radius));
        return new Shape(radius, 2 * radius, true, null, null, Gate.NO_TEAM, new FlightLimits(movement, slim));
    }

    /**
     * A cylinder that follows the floor. On a {@link Terrain}, cells that its class cannot cross are walls, and so are
     * all gates until it is given a team.
     */
    public static Shape walker(
            double radius, double height, MovementClass movement, double stepHeight, double maxDrop) {
        Require.positive("radius", radius);
        double lift = Math.min(
                0.9 * Require.positive("height", height),
                Math.max(Require.notNegative("stepHeight", stepHeight), radius / 4));
        double cos = Angles.cos(movement.maxSlope());
        double steepestRise = Angles.sin(movement.maxSlope()) / cos;
        double stride = Numbers.clamp(0.99 * lift / steepestRise, radius / 16, radius);
        Shape lifted = new Shape(radius, height - lift, false, movement, null, Gate.NO_TEAM);
        WalkLimits limits = new WalkLimits(
                lifted, lift, stride, stepHeight, Require.notNegative("maxDrop", maxDrop), steepestRise, cos);
        return new Shape(radius, height, false, movement, limits, Gate.NO_TEAM);
    }

    /** A walker that passes the gates of that team, from 0 to 255. Gates stop no other shape. */
    public Shape withTeam(int team) {
        return new Shape(
                radius,
                height,
                sphere,
                movement,
                limits == null ? null : limits.withTeam(team),
                Gate.checkTeam(team),
                flight);
    }

    public double radius() {
        return radius;
    }

    /** The distance from the shape's lowest point to its highest. */
    public double height() {
        return height;
    }

    public boolean isSphere() {
        return sphere;
    }

    /** A walker's movement class, and null for any other shape. */
    public @Nullable MovementClass movementClass() {
        return movement;
    }

    /**
     * {@link Gate#NO_TEAM} unless it was given one.
     *
     * @hidden
     */
    @Internal
    public int team() {
        return team;
    }

    @Nullable
    FlightLimits flight() {
        return flight;
    }

    @Nullable
    WalkLimits walkLimits() {
        return limits;
    }
}
