package dev.drover.sim;

import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Runner;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.OrderSpec.EngageOrder;
import dev.drover.sim.OrderSpec.FollowOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.GuardOrder;
import dev.drover.sim.OrderSpec.HoldOrder;
import dev.drover.sim.OrderSpec.ManualOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.OrderSpec.SteerOrder;
import dev.drover.sim.OrderSpec.StopOrder;
import dev.drover.sim.internal.orders.OrderFormat;
import dev.drover.sim.internal.orders.OrderText;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is told to do. It stands until the next one. Every kind of body takes every order, unless it says
 * otherwise. Immutable.
 */
public final class Order {
    /** Stop, and make way for friends. */
    public static final Order STOP = new Order(new StopOrder());

    /** Stop, and make way for nobody. */
    public static final Order HOLD = new Order(new HoldOrder());

    /**
     * The game moves it, by {@link Edits#setPosition}. It is {@code HOLDING}: others go round it, and nothing pushes
     * it.
     */
    public static final Order MANUAL = new Order(new ManualOrder());

    private final OrderSpec spec;
    private final int hash;

    private Order(OrderSpec spec) {
        this.spec = spec;
        hash = spec.hashCode();
    }

    /** The order that says this.  */
    public static Order of(OrderSpec spec) {
        return new Order(Objects.requireNonNull(spec, "spec"));
    }

    /** All who are sent to the same point gather round it. */
    public static Order moveTo(double x, double y) {
        return moveTo(Destination.point(x, y));
    }

    /** The same on the floor that is nearest to the point's z, and not on the lowest. */
    public static Order moveTo(Vec3 point) {
        return moveTo(Destination.point(point.x(), point.y(), point.z()));
    }

    /**
     * A flyer goes to the destination's z or, with none, keeps its height where it can. A runner goes to the nearest
     * place on its rail.
     */
    public static Order moveTo(Destination destination) {
        return new Order(new MoveOrder(destination));
    }

    /**
     * Go to the point by a way that avoids one of the team's {@link Influence} layers. A unit of the way costs
     * {@code caution} units more for each 1 of the layer's value there, so with 10 the agent walks 11 units in hiding
     * to spare one in the open. Runners take their usual way.
     */
    public static Order moveAvoiding(Destination point, String layer, double caution) {
        return new Order(new AvoidingMoveOrder(point, layer, caution));
    }

    /** Go anywhere inside the area, leaving room for those who follow. */
    public static Order moveInto(Rect area) {
        return moveTo(Destination.area(area));
    }

    /**
     * Those who get this order in one call march together, and end with their centroid on the point, facing the way
     * they came.
     */
    public static Order moveTo(double x, double y, Formation formation) {
        return moveTo(Destination.point(x, y), formation);
    }

    /** The same for a point that may have a z. */
    public static Order moveTo(Destination point, Formation formation) {
        return new Order(new FormationOrder(point, formation, List.of(), null));
    }

    /**
     * Move, but engage any enemy that is seen within {@code sight}, on the way and after arriving. Both lengths are
     * gaps between bodies.
     */
    public static Order attackMove(double x, double y, double range, double sight) {
        return attackMove(Destination.point(x, y), targeting(range, sight));
    }

    /** The same for any destination. Whatever the targeting does not give, each agent takes from its kind. */
    public static Order attackMove(Destination destination, Targeting targeting) {
        return new Order(new AttackMoveOrder(destination, targeting));
    }

    /**
     * The same to a point in formation, with the shortest ranges in front. The group halts while any of it fights, and
     * then forms up again.
     */
    public static Order attackMove(Destination point, Formation formation, Targeting targeting) {
        return new Order(
                new FormationOrder(point, formation, List.of(), Objects.requireNonNull(targeting, "targeting")));
    }

    /** Stay here, engage any enemy that is seen, and come back. The targeting may give a leash, or hold position. */
    public static Order guard(Targeting targeting) {
        return new Order(new GuardOrder(targeting));
    }

    /** Go through the points in turn, and then again from the first. With one point, between there and where it is. */
    public static Order patrol(List<Vec2> points) {
        return new Order(new PatrolOrder(stops(points), null));
    }

    /** The same for stops that may have a z. */
    public static Order patrol(Destination... stops) {
        return new Order(new PatrolOrder(List.of(stops), null));
    }

    /** The same, fighting as in {@link #attackMove}. */
    public static Order patrol(List<Vec2> points, double range, double sight) {
        return new Order(new PatrolOrder(stops(points), targeting(range, sight)));
    }

    /** The same with any targeting, between stops that may have a z. */
    public static Order patrol(Targeting targeting, Destination... stops) {
        return new Order(new PatrolOrder(List.of(stops), Objects.requireNonNull(targeting, "targeting")));
    }

    /**
     * Go to the nearest place from which the target can be hit, and hold there. That is within {@code range}, as a gap
     * between the two bodies, and with a clear line. With no such place free, wait.
     */
    public static Order engage(Quarry target, double range) {
        return engage(target, Targeting.DEFAULTS.withRange(range));
    }

    /** The same. Whatever the targeting does not give, each agent takes from its kind. */
    public static Order engage(Quarry target, Targeting targeting) {
        return new Order(new EngageOrder(target, targeting));
    }

    /** Keep within that gap of the leader, with no wall between, and make way for it. It may be a building. */
    public static Order follow(Quarry leader, double range) {
        return new Order(new FollowOrder(leader, range));
    }

    /**
     * Go at this velocity as far as its limits and its neighbours allow. It is for a game that finds the way itself.
     */
    public static Order steer(double velocityX, double velocityY) {
        return new Order(new SteerOrder(velocityX, velocityY));
    }

    /**
     * For a runner alone: its input, from -1 to 1, and whether its jump button is down. It is {@link Runner}'s controls
     * as a value that can be sent.
     */
    public static Order controls(double input, boolean jump) {
        return controls(input, jump, false);
    }

    /** The same. With {@code drop}, the runner {@linkplain Runner#dropThrough drops through} its platform, once. */
    public static Order controls(double input, boolean jump, boolean drop) {
        return new Order(new ControlsOrder(input, jump, drop));
    }

    /**
     * Go to the settings' point. Many who share it gather round it, and once one has stopped, friends may push it
     * aside.
     */
    public static Order approach(ManeuverSettings settings) {
        return new Order(new ApproachOrder(settings, null));
    }

    /** Go up to the target, and keep after it. */
    public static Order approach(ManeuverSettings settings, Quarry target) {
        return new Order(new ApproachOrder(settings, Objects.requireNonNull(target, "target")));
    }

    /** Flee the settings' point. */
    public static Order retreat(ManeuverSettings settings) {
        return new Order(new RetreatOrder(settings, null));
    }

    public static Order retreat(ManeuverSettings settings, Quarry threat) {
        return new Order(new RetreatOrder(settings, Objects.requireNonNull(threat, "threat")));
    }

    /**
     * Keep moving round the target, with that distance between centres. With a {@code strafeTime}, go from side to
     * side. See {@link Maneuver#circle}. A runner cannot circle.
     */
    public static Order circle(ManeuverSettings settings, Quarry target, double range) {
        return new Order(new CircleOrder(settings, target, range));
    }

    /**
     * The {@link Chase} of a vehicle, among the simulation's enemies and hazards. Whenever it may attack and has a
     * clear line, it fires the weapon, in any direction. A runner cannot chase.
     */
    public static Order chase(
            ChaseSettings settings, @Nullable Quarry target, @Nullable Quarry leader, @Nullable Weapon weapon) {
        return new Order(new ChaseOrder(settings, target, leader, weapon));
    }

    /** What it says, as a record of its sort. */
    public OrderSpec spec() {
        return spec;
    }

    /** Where a move or an attack-move leads, whether in formation or not. It is empty for any other order. */
    public Optional<Destination> destination() {
        if (spec instanceof MoveOrder move) {
            return Optional.of(move.destination());
        } else if (spec instanceof AvoidingMoveOrder move) {
            return Optional.of(move.destination());
        } else if (spec instanceof AttackMoveOrder move) {
            return Optional.of(move.destination());
        }
        return spec instanceof FormationOrder march ? Optional.of(march.destination()) : Optional.empty();
    }

    public void save(StateWriter out) {
        OrderFormat.save(spec, out);
    }

    public static Order read(StateReader in) {
        return new Order(OrderFormat.read(in));
    }

    private static Targeting targeting(double range, double sight) {
        return Targeting.DEFAULTS.withRange(range).withSight(sight);
    }

    private static List<Destination> stops(List<Vec2> points) {
        return points.stream()
                .map(point -> Destination.point(point.x(), point.y()))
                .collect(Collectors.toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Order that && hash == that.hash && spec.equals(that.spec));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return OrderText.of(spec);
    }
}
