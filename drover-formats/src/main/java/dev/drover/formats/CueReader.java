package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Hazard;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the {@code orders} and {@code changes} of a scenario. */
final class CueReader {
    private static final String[] ORDERS = {
        "moveTo",
        "moveEachTo",
        "moveInto",
        "moveToCells",
        "hold",
        "stop",
        "face",
        "approach",
        "retreat",
        "chase",
        "fire"
    };

    /** What the changes that were read bring about later. */
    final List<Cue> followUps = new ArrayList<>();

    private final Simulation simulation;
    private final Terrain terrain;
    private final double tickRate;

    private final TacticReader tactics;
    private final ControlReader controls;

    CueReader(Simulation simulation, double tickRate, TacticReader tactics, ControlReader controls) {
        this.controls = controls;
        this.tactics = tactics;
        this.simulation = simulation;
        this.tickRate = tickRate;
        terrain = simulation.terrain();
    }

    /** The number of the first step that starts at or after that time. */
    static long tickAt(double seconds, double tickRate) {
        return (long) Math.ceil(seconds * tickRate - 1e-6);
    }

    Cue order(Value value, Map<String, List<AgentId>> groups) throws BadFileException {
        List<String> keys = new ArrayList<>(Arrays.asList("who", "time"));
        keys.addAll(Arrays.asList(ORDERS));
        keys.addAll(ControlReader.CONTROLS);
        Fields entry = value.fields(keys.toArray(new String[0]));
        List<AgentId> who = who(entry.get("who"), groups);
        if (worksControls(entry, who)) {
            return cue(entry, controls.order(entry, who));
        }
        String verb = entry.oneOf(ORDERS);
        Value argument = entry.get(verb);
        return cue(
                entry,
                switch (verb) {
                    case "moveTo" ->
                        all(
                                who,
                                Order.moveTo(
                                        argument.point().x(), argument.point().y()));
                    case "moveInto" -> all(who, Order.moveInto(argument.rect()));
                    case "moveToCells" -> all(who, Order.moveTo(cells(argument)));
                    case "moveEachTo" -> each(who, argument);
                    case "hold" -> all(who, argument.truth() ? Order.HOLD : Order.STOP);
                    case "approach" -> all(who, tactics.approach(argument));
                    case "retreat" -> all(who, tactics.retreat(argument));
                    case "chase" -> all(who, tactics.chase(argument));
                    case "fire" -> fire(who, argument.fields("weapon", "target", "point"));
                    case "stop" -> stop(who, argument);
                    default -> face(who, argument);
                });
    }

    Cue change(Value value, Legend legend, Map<String, Solid> solids) throws BadFileException {
        Fields entry = value.fields(
                "time", "block", "open", "fill", "with", "add", "remove", "hazard", "sideView", "swapSides");
        String verb = entry.oneOf("block", "open", "fill", "add", "remove", "hazard", "sideView", "swapSides");
        entry.allowOnly("with", verb.equals("fill"), "fill");
        if (verb.equals("sideView") || verb.equals("swapSides")) {
            return cue(entry, controls.cameraChange(verb, entry.get(verb)));
        }
        if (verb.equals("hazard")) {
            return hazard(entry);
        }
        if (verb.equals("add")) {
            Solid solid = SolidReader.read(entry.get(verb), solids, false);
            return cue(entry, () -> terrain.add(solid));
        }
        if (verb.equals("remove")) {
            Solid solid = entry.get(verb).pick("solid named", solids);
            return cue(entry, () -> terrain.remove(solid));
        }
        Rect area = entry.get(verb).rect();
        Rect map = terrain.bounds();
        if (Math.min(area.x1(), map.x1()) <= Math.max(area.x0(), 0)
                || Math.min(area.y1(), map.y1()) <= Math.max(area.y0(), 0)) {
            throw entry.get(verb)
                    .error("it covers no cell of the map; one cell is [x, y, x + 1, y + 1], times cellSize");
        }
        Cell cell = verb.equals("fill")
                ? entry.get("with").pick("letter", legend.byLetter())
                : verb.equals("block") ? legend.wall() : Cell.OPEN;
        return cue(entry, () -> terrain.fill(area, cell));
    }

    /** Checks too that runners get only their own orders, and nobody else does. Anyone may fire. */
    private boolean worksControls(Fields entry, List<AgentId> who) throws BadFileException {
        boolean works = ControlReader.CONTROLS.stream().anyMatch(entry::has);
        for (String verb : works ? ORDERS : new String[0]) {
            if (entry.has(verb)) {
                throw entry.get(verb).error("it does not go with a runner's controls; make it an order of its own");
            }
        }
        for (AgentId agent : who) {
            if ((simulation.kind(agent).locomotion() == Locomotion.RUNNER) != works && !entry.has("fire")) {
                throw entry.get("who")
                        .error(
                                works
                                        ? "only runners take " + String.join(", ", ControlReader.CONTROLS)
                                        : "runners take only " + String.join(", ", ControlReader.CONTROLS)
                                                + " and fire");
            }
        }
        return works;
    }

    private Cue cue(Fields entry, Runnable action) throws BadFileException {
        return new Cue(tickAt(entry.number("time", 0, Scenario.MOST_SECONDS, 0), tickRate), action);
    }

    private static List<AgentId> who(Value names, Map<String, List<AgentId>> groups) throws BadFileException {
        if (!names.isList()) {
            return names.pick("group", groups);
        }
        Set<AgentId> who = new LinkedHashSet<>();
        for (Value name : names.list()) {
            who.addAll(name.pick("group", groups));
        }
        return new ArrayList<>(who);
    }

    private Runnable all(List<AgentId> who, Order order) {
        return () -> simulation.order(who, order);
    }

    private Runnable stop(List<AgentId> who, Value argument) throws BadFileException {
        if (!argument.truth()) {
            throw argument.mustBe("true");
        }
        return all(who, Order.STOP);
    }

    private Runnable fire(List<AgentId> who, Fields volley) throws BadFileException {
        Weapon weapon = tactics.weapon(volley.get("weapon"));
        Quarry quarry = volley.oneOf("target", "point").equals("point")
                ? Quarry.point(volley.get("point").point())
                : tactics.quarry(volley.get("target"));
        return () -> {
            for (AgentId shooter : who) {
                simulation.fire(shooter, weapon, quarry);
            }
        };
    }

    private Cue hazard(Fields entry) throws BadFileException {
        Fields fields = entry.get("hazard").fields("at", "radius", "severity", "seconds");
        Vec3 center = fields.get("at").point();
        Hazard hazard = entry.get("hazard")
                .checked(() ->
                        new Hazard(center, fields.get("radius").number(), fields.number("severity", 0, 1_000_000, 1)));
        double start = entry.number("time", 0, Scenario.MOST_SECONDS, 0);
        if (fields.has("seconds")) {
            long end = Math.max(
                    tickAt(start, tickRate) + 1,
                    tickAt(start + fields.get("seconds").number(0, Scenario.MOST_SECONDS), tickRate));
            followUps.add(new Cue(end, () -> simulation.removeHazard(hazard)));
        }
        return cue(entry, () -> simulation.addHazard(hazard));
    }

    private Runnable each(List<AgentId> who, Value points) throws BadFileException {
        List<Order> orders = new ArrayList<>();
        for (Value point : points.list()) {
            orders.add(Order.moveTo(point.point().x(), point.point().y()));
        }
        if (orders.size() != who.size()) {
            throw points.error("it has " + orders.size() + " points for " + who.size() + " agents; give one for each");
        }
        return () -> {
            for (int index = 0; index < who.size(); index++) {
                simulation.order(who.get(index), orders.get(index));
            }
        };
    }

    private Runnable face(List<AgentId> who, Value heading) throws BadFileException {
        boolean forward = heading.is("forward");
        double degrees = forward ? 0 : heading.number();
        return () -> {
            for (AgentId agent : who) {
                if (forward) {
                    simulation.faceForward(agent);
                } else {
                    simulation.face(agent, degrees);
                }
            }
        };
    }

    private Destination cells(Value value) throws BadFileException {
        List<Value> cells = value.list();
        int[] columnsAndRows = new int[2 * cells.size()];
        for (int index = 0; index < cells.size(); index++) {
            cells.get(index).numbers("a list of cells, each [column, row]", 2, 2);
            columnsAndRows[2 * index] = (int) cells.get(index).list().get(0).wholeNumber(0, terrain.width() - 1);
            columnsAndRows[2 * index + 1] = (int) cells.get(index).list().get(1).wholeNumber(0, terrain.height() - 1);
        }
        return value.checked(() -> Destination.cells(terrain, columnsAndRows));
    }
}
