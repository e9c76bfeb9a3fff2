package dev.drover.sim.internal.orders.formation;

import dev.drover.body.AgentId;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a formation is to set off: by the path of its widest member on the ground or else in the air, and with a slot for
 * each member.
 *
 * @param slots by member. For a formation that turns, x is forward
 * @param start how far along the path its middle starts
 * @param reachesPoint false if the path ends short of the order's point
 */
record FormationPlan(FormationPath path, List<Vec2> slots, double largestRadius, double start, boolean reachesPoint) {
    /** In cells: the last stretch of the path, which tells how the formation faces at its end. */
    static final double LAST_STRETCH = 3;

    /** At least one of the order's members must be alive. */
    static FormationPlan of(FormationOrder order, AgentTable agents, Terrain terrain, double scale) {
        List<AgentId> living =
                order.members().stream().filter(agents.ids::contains).collect(Collectors.toList());
        List<Vec2> positions = living.stream()
                .map(member -> agents.position(member.index()).xy())
                .collect(Collectors.toList());
        double radius = living.stream()
                .mapToDouble(member -> agents.kind(member.index()).radius())
                .max()
                .orElseThrow();
        Vec2 middle = FormationShapes.centroid(positions);
        List<Integer> routed = living.stream()
                .map(AgentId::index)
                .filter(agent -> agents.motor(agent).nav(agent) != null)
                .collect(Collectors.toList());
        double heading = meanHeading(living, agents);
        Vec2 goal = order.destination().bounds().center();

        FoundPath found = new FoundPath(Path.of(middle.x(), middle.y(), 0, goal.x(), goal.y(), 0), 0, 0, true);
        Path way = found.path();
        Roster roster = new Roster(
                living.stream().map(member -> agents.kind(member.index())).collect(Collectors.toList()),
                order.targeting());
        List<Vec2> shape = FormationShapes.slots(order.formation(), positions, roster);
        double lastStretch = scale;
        if (!routed.isEmpty()) {
            int widest = Collections.max(
                    routed,
                    Comparator.comparingDouble(agent -> agents.kind(agent).radius()));
            NavQueries nav = navOf(widest, agents);
            Vec3 from = startNear(middle, routed, agents);
            found = nav.findPath(nav.isOnGrid(from) ? from : agents.position(widest), order.destination());
            way = wayOfMiddle(found, terrain, nav, shape, radius);
            lastStretch = LAST_STRETCH * nav.cellSize();
        }
        if (!way.hasLinks() && way.lengthFrom(0, way.x(0), way.y(0)) < radius) {
            // So short a way tells nothing of the way to face, and the group faces as its members do.
            way = Path.of(List.of(way.point(way.size() - 1)));
        }
        FoundPath flown = routed.isEmpty() ? findFlight(living, middle, order.destination(), agents) : null;
        found = flown != null ? flown : found;
        FormationPath path = flown != null
                ? FormationPath.of(flown.path(), lastStretch, heading).inTheAir()
                : FormationPath.of(way, lastStretch, heading);

        boolean turns = FormationShapes.turns(order.formation());
        int[] slotOf = turns
                ? assign(roster, positions, shape, path)
                : IntStream.range(0, positions.size()).toArray();
        List<Vec2> slots = new ArrayList<>(Collections.nCopies(order.members().size(), new Vec2(0, 0)));
        // It starts far enough along that nobody has to walk back to its slot.
        double start = 0;
        for (int index = 0; index < living.size(); index++) {
            Vec2 slot = shape.get(slotOf[index]);
            slots.set(memberNumber(order, living.get(index)), slot);
            start = turns
                    ? Math.max(start, positions.get(index).minus(path.at(0)).dot(path.startDirection()) - slot.x())
                    : 0;
        }
        // No formation can keep its shape over a link, so its members go to their last slots one by one.
        start = found.path().hasLinks() ? path.length() : Math.min(start, path.length());
        return new FormationPlan(path, slots, radius, start, found.complete());
    }

    /** The way for the middle of that shape: the found one, led clear of corners and along the floors. */
    static Path wayOfMiddle(FoundPath found, Terrain terrain, NavQueries nav, List<Vec2> shape, double radius) {
        return FormationPath.alongFloors(PathWidening.of(found.path(), terrain, nav, shape), nav, radius);
    }

    /** The agent's place among the members, or a negative number if it is not one. */
    static int memberNumber(FormationOrder order, AgentId agent) {
        int number = Collections.binarySearch(order.members(), agent, Comparator.comparingInt(AgentId::index));
        return number >= 0 && order.members().get(number).equals(agent) ? number : -1;
    }

    private static double meanHeading(List<AgentId> members, AgentTable agents) {
        Vec2 mean = FormationShapes.centroid(members.stream()
                .map(member -> new Vec2(1, 0).rotated(agents.heading(member.index())))
                .collect(Collectors.toList()));
        return Angles.heading(mean.x(), mean.y());
    }

    /** The way of the widest flyer from the middle. It is null if that is straight, or no member has one. */
    private static @Nullable FoundPath findFlight(
            List<AgentId> members, Vec2 middle, Destination goal, AgentTable agents) {
        List<Integer> flyers = members.stream()
                .map(AgentId::index)
                .filter(agent -> agents.motor(agent).air(agent) != null)
                .collect(Collectors.toList());
        if (flyers.isEmpty()) {
            return null;
        }
        int widest = Collections.max(
                flyers, Comparator.comparingDouble(agent -> agents.kind(agent).radius()));
        AirQueries air = Objects.requireNonNull(agents.motor(widest).air(widest));
        Vec3 at = agents.position(Collections.min(
                flyers,
                Comparator.comparingDouble(agent -> agents.position(agent).xy().distanceTo(middle))));
        boolean reaches = air.costOfLine(at.x(), at.y(), at.z(), middle.x(), middle.y(), at.z()) < Cell.IMPASSABLE;
        FoundPath found = air.findPath(reaches ? new Vec3(middle.x(), middle.y(), at.z()) : at, goal, false);
        // Where the way falls short, each finds out for itself how near it gets.
        return found.complete() && found.path().size() > 2 ? found : null;
    }

    /** The middle if the member that is nearest to it can walk straight there, and otherwise that member's position. */
    private static Vec3 startNear(Vec2 middle, List<Integer> routed, AgentTable agents) {
        int innermost = Collections.min(
                routed,
                Comparator.comparingDouble(agent -> agents.position(agent).xy().distanceTo(middle)));
        Vec3 at = agents.position(innermost);
        boolean reaches = navOf(innermost, agents)
                .isPassable(at.x(), at.y(), at.z(), middle.x(), middle.y(), NavQueries.ANY_FLOOR);
        double z = navOf(innermost, agents).floorAfter(at.x(), at.y(), at.z(), middle.x(), middle.y());
        return reaches && !Double.isNaN(z) ? new Vec3(middle.x(), middle.y(), z) : at;
    }

    /**
     * By the shape as it stands at the start. The ways to its end would be nearly parallel, and to uncross those would
     * send members from the rear to the front.
     */
    private static int[] assign(Roster roster, List<Vec2> positions, List<Vec2> shape, FormationPath path) {
        Vec2 way = path.startDirection();
        Vec2 middle = path.at(0);
        return roster.assign(
                positions,
                shape.stream()
                        .map(slot -> middle.plus(FormationShapes.turned(slot, way)))
                        .collect(Collectors.toList()));
    }

    private static NavQueries navOf(int agent, AgentTable agents) {
        return Objects.requireNonNull(agents.motor(agent).nav(agent));
    }
}
