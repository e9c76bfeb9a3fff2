package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Require;
import dev.drover.maneuver.Chase;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Runner;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an agent is told to do. It stands until the next one. Every kind of body takes every order, unless it says otherwise. Immutable. */
public final class Order {
    /** Stop, and make way for friends. */
    public static final Order STOP = new Order(new OrderSpec.Stand(false));

    /** Stop, and make way for nobody. */
    public static final Order HOLD = new Order(new OrderSpec.Stand(true));

    /** The game moves it, by {@link Edits#setPosition}. It is {@code HOLDING}: others go round it, and nothing pushes it. */
    public static final Order MANUAL = new Order(new OrderSpec.Manual());

    final OrderSpec spec;

    /** Those who march together, in order of index. It is empty until a move in formation is given, and for any other order. */
    final List<AgentId> members;

    private final int hash;

    Order(OrderSpec spec) {
        this(spec, List.of());
    }

    private Order(OrderSpec spec, List<AgentId> members) {
        this.spec = spec;
        this.members = members;
        hash = 31 * spec.hashCode() + members.hashCode();
    }

    /** All who are sent to the same point gather round it. */
    public static Order moveTo(double x, double y) {
        return moveTo(Destination.point(x, y));
    }

    /** A flyer keeps its height where it can, and a runner goes to the nearest place on its rail. */
    public static Order moveTo(Destination destination) {
        return new Order(new OrderSpec.Travel(List.of(destination), false, 0, 0));
    }

    /** Go anywhere inside the area, leaving room for those who follow. */
    public static Order moveInto(Rect area) {
        return moveTo(Destination.area(area));
    }

    /** Those who get this order in one call march together, and end with their centroid on the point, facing the way they came. */
    public static Order moveTo(double x, double y, Formation formation) {
        return new Order(new OrderSpec.March(new Vec2(x, y), Objects.requireNonNull(formation, "formation")));
    }

    /** Move, but engage any enemy that is seen within {@code sight}, on the way and after arriving. Both lengths are gaps between bodies. */
    public static Order attackMove(double x, double y, double range, double sight) {
        return fighting(List.of(Destination.point(x, y)), false, range, sight);
    }

    /** Go through the points in turn, and then again from the first. With one point, between there and where it is. */
    public static Order patrol(List<Vec2> points) {
        return new Order(new OrderSpec.Travel(stops(points), true, 0, 0));
    }

    /** The same, fighting as in {@link #attackMove}. */
    public static Order patrol(List<Vec2> points, double range, double sight) {
        return fighting(stops(points), true, range, sight);
    }

    /** Get within {@code range} of the target, as a gap between the two bodies, and hold there. With no free place in range, wait. */
    public static Order engage(Quarry target, double range) {
        return new Order(new OrderSpec.Pursue(Objects.requireNonNull(target, "target"), range, true));
    }

    /** Keep within that gap of the leader, and make way for it. */
    public static Order follow(Quarry leader, double range) {
        return new Order(new OrderSpec.Pursue(Objects.requireNonNull(leader, "leader"), range, false));
    }

    /** Go at this velocity as far as its limits and its neighbours allow. It is for a game that finds the way itself. */
    public static Order steer(double velocityX, double velocityY) {
        return new Order(new OrderSpec.Steer(velocityX, velocityY));
    }

    /** For a runner alone: its input, from -1 to 1, and whether its jump button is down. It is {@link Runner}'s controls as a value that can be sent. */
    public static Order controls(double input, boolean jump) {
        return new Order(new OrderSpec.Controls(input, jump));
    }

    /** Go to the settings' point. Many who share it gather round it, and once one has stopped, friends may push it aside. */
    public static Order approach(ManeuverSettings settings) {
        return tactic(Tactic.Verb.APPROACH, settings, null);
    }

    /** Go up to the target, and keep after it. */
    public static Order approach(ManeuverSettings settings, Quarry target) {
        return tactic(Tactic.Verb.APPROACH, settings, Objects.requireNonNull(target, "target"));
    }

    /** Flee the settings' point. */
    public static Order retreat(ManeuverSettings settings) {
        return tactic(Tactic.Verb.RETREAT, settings, null);
    }

    public static Order retreat(ManeuverSettings settings, Quarry threat) {
        return tactic(Tactic.Verb.RETREAT, settings, Objects.requireNonNull(threat, "threat"));
    }

    /** The {@link Chase} of a vehicle, among the simulation's enemies and hazards. Whenever it may attack, it fires the weapon, unless 128 of its shots are in flight. A runner cannot chase. */
    public static Order chase(
            ChaseSettings settings, @Nullable Quarry target, @Nullable Quarry leader, @Nullable Weapon weapon) {
        return new Order(new Tactic(Tactic.Verb.CHASE, settings, target, leader, weapon));
    }

    /** What it says, for a game that must judge an order from another player. */
    public OrderSpec spec() {
        return spec;
    }

    public void save(StateWriter out) {
        OrderFormat.save(spec, members, out);
    }

    public static Order read(StateReader in) {
        return OrderFormat.read(in);
    }

    /** The order as those who get it together carry it out. */
    Order givenTo(Collection<AgentId> agents) {
        if (!(spec instanceof OrderSpec.March march)) {
            return this;
        }
        List<AgentId> distinct = new ArrayList<>(new LinkedHashSet<>(agents));
        distinct.sort(Comparator.comparingInt(AgentId::index));
        march.formation().requireRoomFor(distinct.size());
        return new Order(spec, distinct);
    }

    /** Throws unless a body of that sort takes it. */
    void requireSuits(Locomotion body) {
        boolean suits = body == Locomotion.RUNNER
                ? !(spec instanceof Tactic tactic && tactic.verb() == Tactic.Verb.CHASE)
                : !(spec instanceof OrderSpec.Controls);
        if (!suits) {
            throw new IllegalArgumentException("this is a " + body.name().toLowerCase(Locale.ROOT)
                    + ", which does not take the order \"" + this + "\"");
        }
    }

    /** The agent's place among the members, or a negative number if it is not one. */
    int memberNumber(AgentId agent) {
        int number = Collections.binarySearch(members, agent, Comparator.comparingInt(AgentId::index));
        return number >= 0 && members.get(number).equals(agent) ? number : -1;
    }

    static Order tactic(Tactic.Verb verb, ManeuverSettings settings, @Nullable Quarry target) {
        return new Order(new Tactic(verb, ChaseSettings.DEFAULTS.withManeuver(settings), target, null, null));
    }

    private static Order fighting(List<Destination> stops, boolean loops, double range, double sight) {
        Require.positive("sight", Require.measure("sight", sight));
        return new Order(new OrderSpec.Travel(stops, loops, range, Math.max(range, sight)));
    }

    private static List<Destination> stops(List<Vec2> points) {

        List<Destination> stops = new ArrayList<>();
        for (Vec2 point : points) {
            stops.add(Destination.point(point.x(), point.y()));
        }
        return stops;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order that
                && hash == that.hash
                && spec.equals(that.spec)
                && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return spec.toString();
    }
}
