package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code orders} of a scenario. */
final class OrderReader {
    /** Those that are an {@link Order}, and so can be queued. */
    private static final List<String> ORDERS = List.of(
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

    private static final List<String> OTHERS = List.of("face", "fire");
    private static final List<String> NOT_FOR_RUNNERS = List.of("face", "chase", "become");

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final Timetable timetable;
    private final ManeuverOrderReader maneuvers;
    private final ControlReader controls;
    private final EditReader edits;

    OrderReader(
            Simulation simulation,
            ScenarioAgents agents,
            Timetable timetable,
            ManeuverOrderReader maneuvers,
            ControlReader controls,
            EditReader edits) {
        this.simulation = simulation;
        this.agents = agents;
        this.timetable = timetable;
        this.maneuvers = maneuvers;
        this.controls = controls;
        this.edits = edits;
    }

    /** An order that is due before one of its groups has entered, or the group that it is about, waits for that. */
    void read(YamlValue value) throws BadFileException {
        List<String> verbs = Stream.of(ORDERS, OTHERS, EditReader.EDITS)
                .flatMap(List::stream)
                .collect(Collectors.toList());
        List<String> keys = new ArrayList<>(List.of("who", "time", "queue", "range", "sight", "formation", "spacing"));
        keys.addAll(verbs);
        keys.addAll(ControlReader.CONTROLS);
        YamlMap entry = value.map(keys.toArray(new String[0]));
        Set<Group> groups = new LinkedHashSet<>();
        for (YamlValue name : entry.get("who").isList() ? entry.get("who").list() : List.of(entry.get("who"))) {
            groups.add(name.pick("group", agents.groups));
        }
        String verb = setsControls(entry, verbs, groups) ? "" : entry.oneOf(verbs.toArray(new String[0]));
        checkOptions(entry, verb, groups);
        Consumer<List<AgentId>> action = verb.isEmpty() ? controls.order(entry) : action(entry, verb, groups);

        long tick = Math.max(timetable.tickOf(entry), verb.isEmpty() ? 0 : entryTickOfTarget(entry.get(verb)));
        Map<Long, List<Group>> byTick =
                groups.stream().collect(Collectors.groupingBy(group -> Math.max(tick, group.tick())));
        byTick.forEach((due, some) -> timetable.add(
                due,
                () -> action.accept(some.stream()
                        .flatMap(group -> agents.members(group).stream())
                        .collect(Collectors.toList()))));
    }

    private long entryTickOfTarget(YamlValue argument) throws BadFileException {
        long tick = 0;
        for (YamlValue name : argument.isMap() ? argument.entries().values() : List.of(argument)) {
            for (Map.Entry<String, Group> group : agents.groups.entrySet()) {
                tick = group.getValue().tick() > tick && name.is(group.getKey())
                        ? group.getValue().tick()
                        : tick;
            }
        }
        return tick;
    }

    private static boolean setsControls(YamlMap entry, List<String> verbs, Set<Group> groups) throws BadFileException {
        boolean works = ControlReader.CONTROLS.stream().anyMatch(entry::has);
        for (String verb : works ? verbs : List.<String>of()) {
            if (entry.has(verb)) {
                throw entry.get(verb).error("it does not go with a runner's controls; make it an order of its own");
            }
        }
        if (works && groups.stream().anyMatch(group -> group.body() != Locomotion.RUNNER)) {
            throw entry.get("who").error("only runners take " + String.join(", ", ControlReader.CONTROLS));
        }
        return works;
    }

    private static void checkOptions(YamlMap entry, String verb, Set<Group> groups) throws BadFileException {
        entry.allowOnly("queue", ORDERS.contains(verb), ORDERS.toArray(new String[0]));
        entry.allowOnly(
                "range",
                List.of("engage", "follow", "attackMove", "patrol").contains(verb),
                "engage",
                "follow",
                "attackMove",
                "patrol");
        entry.allowOnly("sight", verb.equals("attackMove") || verb.equals("patrol"), "attackMove", "patrol");
        entry.allowOnly("formation", verb.equals("moveTo"), "moveTo");
        entry.allowOnly("spacing", entry.has("formation"), "formation");
        if (NOT_FOR_RUNNERS.contains(verb) && groups.stream().anyMatch(group -> group.body() == Locomotion.RUNNER)) {
            throw entry.get("who").error("runners do not take " + Messages.quote(verb));
        }
    }

    private Consumer<List<AgentId>> action(YamlMap entry, String verb, Set<Group> groups) throws BadFileException {
        YamlValue argument = entry.get(verb);
        int size = groups.stream().mapToInt(Group::size).sum();
        BiConsumer<List<AgentId>, Order> give =
                entry.has("queue") && entry.get("queue").bool() ? simulation::queue : simulation::order;
        if (verb.equals("moveEachTo")) {
            return each(argument, groups, size, give);
        } else if (ORDERS.contains(verb)) {
            Supplier<Order> order = order(entry, verb, size);
            argument.checked(order::get);
            return who -> give.accept(who, order.get());
        }
        Consumer<AgentId> forOne = verb.equals("face")
                ? face(argument)
                : verb.equals("fire") ? fire(argument) : edits.read(verb, argument, groups);
        return who -> who.forEach(forOne);
    }

    private Supplier<Order> order(YamlMap entry, String verb, int size) throws BadFileException {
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

    private Order fixedOrder(YamlMap entry, String verb, int size) throws BadFileException {
        YamlValue argument = entry.get(verb);
        return switch (verb) {
            case "moveTo" ->
                entry.has("formation")
                        ? Order.moveTo(argument.point().x(), argument.point().y(), formation(entry, size))
                        : Order.moveTo(argument.point().x(), argument.point().y());
            case "moveInto" -> Order.moveInto(argument.rect());
            case "moveToCells" -> Order.moveTo(cells(argument));
            case "attackMove" ->
                Order.attackMove(argument.point().x(), argument.point().y(), length(entry, "range"), sight(entry));
            case "patrol" ->
                entry.has("range") || entry.has("sight")
                        ? Order.patrol(flat(argument), length(entry, "range"), sight(entry))
                        : Order.patrol(flat(argument));
            case "steer" -> Order.steer(argument.point().x(), argument.point().y());
            case "hold" -> argument.bool() ? Order.HOLD : Order.STOP;
            default -> {
                argument.requireTrue();
                yield Order.STOP;
            }
        };
    }

    private static double length(YamlMap entry, String key) throws BadFileException {
        return entry.get(key).number(0, 1_000_000_000);
    }

    private static double sight(YamlMap entry) throws BadFileException {
        if (length(entry, "sight") == 0) {
            throw entry.get("sight").mustBe("above 0");
        }
        return length(entry, "sight");
    }

    private static List<Vec2> flat(YamlValue points) throws BadFileException {
        return points.points().stream().map(Vec3::xy).collect(Collectors.toList());
    }

    private static Formation formation(YamlMap entry, int size) throws BadFileException {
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

    private Consumer<List<AgentId>> each(
            YamlValue points, Set<Group> groups, int size, BiConsumer<List<AgentId>, Order> give)
            throws BadFileException {
        if (points.list().size() != size) {
            throw points.error("it has " + points.list().size() + " points for " + size + " agents; give one for each");
        }
        Map<Integer, Order> byNumber = new HashMap<>();
        Iterator<YamlValue> next = points.list().iterator();
        for (Group group : groups) {
            for (int member = 0; member < group.size(); member++) {
                Vec3 point = next.next().point();
                byNumber.put(group.first() + member, Order.moveTo(point.x(), point.y()));
            }
        }
        return who -> who.forEach(
                agent -> give.accept(List.of(agent), Objects.requireNonNull(byNumber.get(agents.numberOf(agent)))));
    }

    private Consumer<AgentId> fire(YamlValue value) throws BadFileException {
        YamlMap volley = value.map("weapon", "target", "point");
        Weapon weapon = maneuvers.weapon(volley.get("weapon"));
        Quarry point = volley.oneOf("target", "point").equals("point")
                ? Quarry.point(volley.get("point").point())
                : null;
        Supplier<Quarry> quarry = point != null ? () -> point : agents.quarry(volley.get("target"));
        return shooter -> simulation.fire(shooter, weapon, quarry.get());
    }

    private Consumer<AgentId> face(YamlValue heading) throws BadFileException {
        if (heading.is("forward")) {
            return simulation::faceForward;
        }
        double degrees = heading.number();
        return agent -> simulation.face(agent, degrees);
    }

    private Destination cells(YamlValue value) throws BadFileException {
        Terrain terrain = simulation.terrain();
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
