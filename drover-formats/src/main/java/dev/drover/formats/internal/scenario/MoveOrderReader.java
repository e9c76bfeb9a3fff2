package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.Quarry;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads the orders of a scenario that become an {@link Order}, and so can be queued. */
final class MoveOrderReader {
    static final List<String> VERBS = List.of(
            "moveTo",
            "moveEachTo",
            "moveInto",
            "moveToCells",
            "hold",
            "stop",
            "engage",
            "follow",
            "attackMove",
            "patrol",
            "steer",
            "approach",
            "retreat",
            "chase");

    private final Terrain terrain;
    private final ScenarioAgents agents;
    private final ManeuverOrderReader maneuvers;

    MoveOrderReader(Terrain terrain, ScenarioAgents agents, ManeuverOrderReader maneuvers) {
        this.terrain = terrain;
        this.agents = agents;
        this.maneuvers = maneuvers;
    }

    /** Reads {@code moveEachTo} for the {@code size} members of the groups, and returns an order by agent number. */
    static Map<Integer, Order> readEach(YamlValue points, Set<Group> groups, int size) {
        if (points.list().size() != size) {
            throw points.error("it has " + points.list().size() + " points for " + size + " agents; give one for each");
        }
        Map<Integer, Order> byNumber = new HashMap<>();
        Iterator<YamlValue> next = points.list().iterator();
        for (Group group : groups) {
            for (int member = 0; member < group.size(); member++) {
                byNumber.put(group.first() + member, Order.moveTo(destination(next.next())));
            }
        }
        return byNumber;
    }

    /** Reads an order for {@code size} agents. Its target is looked up when it is given, since groups change. */
    Supplier<Order> read(YamlMap entry, String verb, int size) {
        YamlValue argument = entry.get(verb);
        return switch (verb) {
            case "approach" -> maneuvers.approach(argument);
            case "retreat" -> maneuvers.retreat(argument);
            case "chase" -> maneuvers.chase(argument);
            case "engage", "follow" -> {
                Supplier<Quarry> quarry = agents.quarry(argument);
                double range = length(entry, "range");
                yield () ->
                        verb.equals("engage") ? Order.engage(quarry.get(), range) : Order.follow(quarry.get(), range);
            }
            default -> {
                Order fixed = argument.checked(() -> fixedOrder(entry, verb, size));
                yield () -> fixed;
            }
        };
    }

    private Order fixedOrder(YamlMap entry, String verb, int size) {
        YamlValue argument = entry.get(verb);
        return switch (verb) {
            case "moveTo" ->
                entry.has("formation")
                        ? Order.of(new FormationOrder(destination(argument), formation(entry, size), List.of()))
                        : Order.moveTo(destination(argument));
            case "attackMove" ->
                Order.of(new AttackMoveOrder(destination(argument), length(entry, "range"), sight(entry)));
            case "steer" ->
                Order.steer(
                        Coordinates.point(argument).x(),
                        Coordinates.point(argument).y());
            case "moveInto" -> Order.moveInto(Coordinates.rect(argument));
            case "moveToCells" -> Order.moveTo(cells(argument));
            case "patrol" ->
                entry.has("range") || entry.has("sight")
                        ? Order.of(new PatrolOrder(stops(argument), length(entry, "range"), sight(entry)))
                        : Order.of(new PatrolOrder(stops(argument), 0, 0));
            case "hold" -> argument.bool() ? Order.HOLD : Order.STOP;
            default -> {
                argument.requireTrue();
                yield Order.STOP;
            }
        };
    }

    /** A point has a z only if the file gives it one. */
    private static Destination destination(YamlValue value) {
        return destination(Coordinates.point(value), !Coordinates.lacksHeight(value));
    }

    private static Destination destination(Vec3 point, boolean hasHeight) {
        Destination flat = Destination.point(point.x(), point.y());
        return hasHeight ? flat.withZ(point.z()) : flat;
    }

    /** A route that is named from a level has no heights. */
    private static List<Destination> stops(YamlValue points) {
        List<Vec3> all = Coordinates.points(points);
        boolean isListed = points.isList() && points.list().size() == all.size();
        List<Destination> stops = new ArrayList<>();
        for (int index = 0; index < all.size(); index++) {
            YamlValue item = isListed ? points.list().get(index) : points;
            boolean hasHeight = isListed && item.isList() && !Coordinates.isPair(item);
            stops.add(destination(all.get(index), hasHeight));
        }
        return stops;
    }

    private static double length(YamlMap entry, String key) {
        return entry.get(key).number(0, 1_000_000_000);
    }

    private static double sight(YamlMap entry) {
        if (length(entry, "sight") == 0) {
            throw entry.get("sight").mustBe("above 0");
        }
        return length(entry, "sight");
    }

    private static List<Vec2> flat(YamlValue points) {
        return Coordinates.points(points).stream().map(Vec3::xy).collect(Collectors.toList());
    }

    private static Formation formation(YamlMap entry, int size) {
        YamlValue shape = entry.get("formation");
        if (shape.isList()) {
            entry.allowOnly("spacing", false, "formation: line");
            if (shape.list().size() < size) {
                throw shape.error(
                        "it has " + shape.list().size() + " slots for " + size + " agents; give at least one for each");
            }
            return shape.checked(() -> Formation.of(flat(shape)));
        }
        Map<String, Formation> known = new TreeMap<>(Map.of(
                "line",
                Formation.LINE,
                "column",
                Formation.COLUMN,
                "wedge",
                Formation.WEDGE,
                "box",
                Formation.BOX,
                "keep",
                Formation.KEEP));
        return entry.applyNumber("spacing", shape.pick("formation", known), Formation::withSpacing);
    }

    private Destination cells(YamlValue value) {
        List<YamlValue> cells = value.list();
        int[] columnsAndRows = new int[2 * cells.size()];
        for (int index = 0; index < cells.size(); index++) {
            cells.get(index).numbers("a list of cells, each [column, row]", 2, 2);
            columnsAndRows[2 * index] = (int) cells.get(index).list().get(0).wholeNumber(0, terrain.width() - 1);
            columnsAndRows[2 * index + 1] = (int) cells.get(index).list().get(1).wholeNumber(0, terrain.height() - 1);
        }
        return Destination.cells(terrain, columnsAndRows);
    }
}
