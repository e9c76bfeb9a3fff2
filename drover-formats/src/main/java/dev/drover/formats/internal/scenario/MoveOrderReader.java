package dev.drover.formats.internal.scenario;

import dev.drover.body.Targeting;
import dev.drover.formats.internal.network.BodyNodes;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.Quarry;
import dev.drover.world.Solid;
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
            "guard",
            "steer",
            "approach",
            "retreat",
            "circle",
            "chase");

    /** The verbs that take the keys of a targeting. */
    static final List<String> FIGHTS = List.of("engage", "attackMove", "patrol", "guard");

    private final Terrain terrain;
    private final ScenarioAgents agents;
    private final ManeuverOrderReader maneuvers;
    private final TargetingReader targeting;
    private final Map<String, Solid> solids;

    MoveOrderReader(
            Terrain terrain,
            ScenarioAgents agents,
            ManeuverOrderReader maneuvers,
            TargetingReader targeting,
            Map<String, Solid> solids) {
        this.targeting = targeting;
        this.solids = solids;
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
            case "circle" -> maneuvers.circle(argument);
            case "chase" -> maneuvers.chase(argument);
            case "engage" -> {
                Supplier<Quarry> quarry = quarry(argument);
                Targeting given = targeting.read(entry);
                yield () -> Order.engage(quarry.get(), given);
            }
            case "follow" -> {
                Supplier<Quarry> quarry = quarry(argument);
                double range = entry.get("range").number(0, 1_000_000_000);
                yield () -> Order.follow(quarry.get(), range);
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
            case "moveTo" -> move(entry, size);
            case "attackMove" ->
                entry.has("formation")
                        ? Order.attackMove(destination(argument), formation(entry, size), targeting.read(entry))
                        : Order.attackMove(destination(argument), targeting.read(entry));
            case "guard" -> {
                argument.requireTrue();
                yield Order.guard(targeting.read(entry));
            }
            case "steer" ->
                Order.steer(
                        Coordinates.point(argument).x(),
                        Coordinates.point(argument).y());
            case "moveInto" -> Order.moveInto(Coordinates.rect(argument));
            case "moveToCells" -> Order.moveTo(cells(argument));
            case "patrol" -> Order.of(new PatrolOrder(stops(argument), fights(entry) ? targeting.read(entry) : null));
            case "hold" -> argument.bool() ? Order.HOLD : Order.STOP;
            default -> {
                argument.requireTrue();
                yield Order.STOP;
            }
        };
    }

    private static Order move(YamlMap entry, int size) {
        Destination point = destination(entry.get("moveTo"));
        if (entry.has("avoid")) {
            return Order.moveAvoiding(
                    point, entry.get("avoid").text(), entry.number("caution", 0, 1000, BodyNodes.CAUTION));
        }
        return entry.has("formation") ? Order.moveTo(point, formation(entry, size)) : Order.moveTo(point);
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

    /** A group or {@code nearestEnemy}, or else a map that gives a point or a footprint. */
    private Supplier<Quarry> quarry(YamlValue value) {
        if (!value.isMap()) {
            return agents.quarry(value);
        }
        YamlMap entry = value.map("area", "cells", "solid", "point", "z");
        String shape = entry.oneOf("area", "cells", "solid", "point");
        entry.allowOnly("z", shape.equals("area") || shape.equals("cells"), "area", "cells");
        YamlValue given = entry.get(shape);
        Quarry quarry = given.checked(() -> switch (shape) {
            case "solid" -> Quarry.solid(given.pick("solid named", solids));
            case "point" -> Quarry.place(destination(given));
            default ->
                Quarry.place(entry.applyNumber(
                        "z",
                        shape.equals("area") ? Destination.area(Coordinates.rect(given)) : cells(given),
                        Destination::withZ));
        });
        return () -> quarry;
    }

    private static boolean fights(YamlMap patrol) {
        return patrol.has("fights")
                ? patrol.get("fights").bool()
                : TargetingReader.KEYS.stream().anyMatch(patrol::has);
    }

    private static List<Vec2> flat(YamlValue points) {
        return Coordinates.points(points).stream().map(Vec3::xy).collect(Collectors.toList());
    }

    private static Formation formation(YamlMap entry, int size) {
        return entry.applyNumber("facing", shape(entry, size), Formation::withFacing);
    }

    private static Formation shape(YamlMap entry, int size) {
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
