package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.internal.Messages;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code orders} of a scenario: who is given each, and when. */
final class OrderReader {
    private static final List<String> OTHERS = List.of("face", "fire", "openFire", "ceaseFire");
    private static final List<String> NOT_FOR_RUNNERS =
            List.of("face", "circle", "chase", "become", "putAway", "bringOut");

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final Timetable timetable;
    private final Map<String, Weapon> weapons;
    private final MoveOrderReader moves;
    private final ControlReader controls;
    private final EditReader edits;

    OrderReader(
            Simulation simulation,
            ScenarioAgents agents,
            Timetable timetable,
            Map<String, Weapon> weapons,
            MoveOrderReader moves,
            ControlReader controls,
            EditReader edits) {
        this.simulation = simulation;
        this.agents = agents;
        this.timetable = timetable;
        this.weapons = weapons;
        this.moves = moves;
        this.controls = controls;
        this.edits = edits;
    }

    /** Schedules an order. It waits until each of its groups has entered, and the group that it is about. */
    void read(YamlValue value) {
        List<String> verbs = Stream.of(MoveOrderReader.VERBS, OTHERS, EditReader.EDITS)
                .flatMap(List::stream)
                .collect(Collectors.toList());
        List<String> keys = new ArrayList<>(
                List.of("who", "time", "queue", "formation", "spacing", "facing", "fights", "avoid", "caution"));
        keys.addAll(TargetingReader.KEYS);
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

    private long entryTickOfTarget(YamlValue argument) {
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

    private static boolean setsControls(YamlMap entry, List<String> verbs, Set<Group> groups) {
        boolean sets = ControlReader.CONTROLS.stream().anyMatch(entry::has);
        for (String verb : sets ? verbs : List.<String>of()) {
            if (entry.has(verb)) {
                throw entry.get(verb).error("it does not go with a runner's controls; make it an order of its own");
            }
        }
        if (sets && groups.stream().anyMatch(group -> group.body() != Locomotion.RUNNER)) {
            throw entry.get("who").error("only runners take " + String.join(", ", ControlReader.CONTROLS));
        }
        return sets;
    }

    private static void checkOptions(YamlMap entry, String verb, Set<Group> groups) {
        entry.allowOnly("queue", MoveOrderReader.VERBS.contains(verb), MoveOrderReader.VERBS.toArray(new String[0]));
        for (String key : TargetingReader.KEYS) {
            List<String> verbs = new ArrayList<>(MoveOrderReader.FIGHTS);
            if (key.equals("range")) {
                verbs.add(1, "follow");
            } else if (key.equals("leash")) {
                verbs.remove("engage");
            }
            entry.allowOnly(key, verbs.contains(verb), verbs.toArray(new String[0]));
        }
        entry.allowOnly("fights", verb.equals("patrol"), "patrol");
        entry.allowOnly("formation", verb.equals("moveTo") || verb.equals("attackMove"), "moveTo", "attackMove");
        entry.allowOnly("avoid", verb.equals("moveTo"), "moveTo");
        entry.allowOnly("caution", entry.has("avoid"), "avoid");
        if (entry.has("avoid") && entry.has("formation")) {
            throw entry.get("avoid")
                    .error("a formation takes its usual way; remove one of \"avoid\" and \"formation\"");
        }
        entry.allowOnly("spacing", entry.has("formation"), "formation");
        entry.allowOnly("facing", entry.has("formation"), "formation");
        if (NOT_FOR_RUNNERS.contains(verb) && groups.stream().anyMatch(group -> group.body() == Locomotion.RUNNER)) {
            throw entry.get("who").error("runners do not take " + Messages.quote(verb));
        }
    }

    private Consumer<List<AgentId>> action(YamlMap entry, String verb, Set<Group> groups) {
        YamlValue argument = entry.get(verb);
        int size = groups.stream().mapToInt(Group::size).sum();
        BiConsumer<List<AgentId>, Order> give =
                entry.has("queue") && entry.get("queue").bool() ? simulation::queue : simulation::order;
        if (verb.equals("moveEachTo")) {
            return each(MoveOrderReader.readEach(argument, groups, size), give);
        } else if (MoveOrderReader.VERBS.contains(verb)) {
            Supplier<Order> order = moves.read(entry, verb, size);
            argument.checked(order);
            if (entry.has("avoid")) {
                groups.forEach(group -> requireLayer(entry.get("avoid"), group));
            }
            return who -> give.accept(who, order.get());
        }
        Consumer<AgentId> forOne = switch (verb) {
            case "face" -> face(argument);
            case "fire" -> fire(argument);
            case "openFire" -> openFire(argument);
            case "ceaseFire" -> {
                argument.requireTrue();
                yield simulation.shooting()::ceaseFire;
            }
            default -> edits.read(verb, argument, groups);
        };
        return who -> who.forEach(forOne);
    }

    private void requireLayer(YamlValue name, Group group) {
        Map<String, String> layers = new LinkedHashMap<>();
        simulation.influence().layers(group.team()).forEach(layer -> layers.put(layer, layer));
        name.pick("layer of this group's team named", layers);
    }

    private Consumer<List<AgentId>> each(Map<Integer, Order> byNumber, BiConsumer<List<AgentId>, Order> give) {
        return who -> who.forEach(
                agent -> give.accept(List.of(agent), Objects.requireNonNull(byNumber.get(agents.numberOf(agent)))));
    }

    private Consumer<AgentId> fire(YamlValue value) {
        YamlMap volley = value.map("weapon", "target", "point");
        Weapon weapon = volley.get("weapon").pick("weapon", weapons);
        Supplier<Quarry> quarry = agents.targetOrPoint(volley);
        return shooter -> simulation.fire(shooter, weapon, quarry.get());
    }

    private Consumer<AgentId> openFire(YamlValue value) {
        YamlMap burst = value.map("weapon", "target", "point", "shots");
        Weapon weapon = burst.get("weapon").pick("weapon", weapons);
        Supplier<Quarry> quarry = agents.targetOrPoint(burst);
        int shots = burst.has("shots") ? (int) burst.get("shots").wholeNumber(0, 1_000_000) : 0;
        return shooter -> simulation.shooting().openFire(shooter, weapon, quarry.get(), shots);
    }

    private Consumer<AgentId> face(YamlValue heading) {
        if (heading.is("forward")) {
            return simulation::faceForward;
        }
        double degrees = heading.number();
        return agent -> simulation.face(agent, degrees);
    }
}
