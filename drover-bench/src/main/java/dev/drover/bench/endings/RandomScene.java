package dev.drover.bench.endings;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.sim.Formation;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level, kinds, a tick rate, a unit of length and orders of every sort that can end, all drawn from one seed. */
final class RandomScene {
    enum Setting {
        FLAT,
        STOREYS,
        /** Nothing but flyers, in and round a building. */
        INDOOR_FLIGHT
    }

    /** In seconds: the game changes the world at these times, and then leaves it alone. */
    static final int[] INTERRUPTIONS = {5, 11};

    private static final int[] TICK_RATES = {20, 30, 30, 60, 60, 144};
    private static final double[] CELL_SIZES = {1, 1, 32, 0.25};
    private static final double[] RADII = {0.25, 0.3, 0.4, 0.4, 0.4, 0.45, 0.6, 0.9, 1.3};
    private static final Formation[] FORMATIONS = {
        Formation.LINE, Formation.COLUMN, Formation.WEDGE, Formation.BOX, Formation.KEEP
    };

    final Simulation simulation;
    final int tickRate;
    private final Rng random;
    private final Terrain terrain;
    private final double cell;
    /** Null for a flat level. */
    private final @Nullable TallLevel storeys;

    private final Setting setting;

    RandomScene(long seed, Setting setting) {
        this.setting = setting;
        random = new Rng(seed);
        tickRate = TICK_RATES[random.nextInt(TICK_RATES.length)];
        cell = setting != Setting.FLAT ? 1 : CELL_SIZES[random.nextInt(CELL_SIZES.length)];
        storeys = switch (setting) {
            case FLAT -> null;
            case STOREYS -> new StoreyLevel(random);
            case INDOOR_FLIGHT -> new IndoorLevel(random);
        };
        terrain = storeys == null ? RandomLevel.draw(random, cell, 1) : storeys.terrain();
        simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withScale(cell));
        boolean hasEnemies = random.nextInt(4) == 0;
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            List<AgentId> group = spawn(kind(), hasEnemies ? random.nextInt(2) : 0);
            if (!group.isEmpty()) {
                order(group);
            }
        }
    }

    boolean hasStoreys() {
        return storeys != null;
    }

    /** Does one of the things that a game does while bodies move, or nothing. */
    void interrupt() {
        List<AgentId> agents = simulation.agents();
        Rect area = area(4).bounds();
        if (agents.isEmpty()) {
            return;
        }
        AgentId agent = agents.get(random.nextInt(agents.size()));
        switch (random.nextInt(8)) {
            case 0 -> terrain.fill(area, Cell.WALL);
            case 1 -> terrain.fill(area, Cell.OPEN);
            case 2 ->
                simulation
                        .edits()
                        .knockBack(agent, random.nextDouble(-4, 4) * cell, random.nextDouble(-4, 4) * cell, 0.3);
            case 3 -> simulation.remove(agent);
            case 4 -> simulation.order(agent, Order.HOLD);
            default -> {}
        }
    }

    private Kind kind() {
        double radius = RADII[random.nextInt(RADII.length)] * cell;
        Kind kind = Kind.of(radius, random.nextDouble(1.5, 5) * cell);
        if (setting == Setting.INDOOR_FLIGHT) {
            kind = kind.withRadius(0.6 * radius).withLocomotion(Locomotion.FLYER);
            return random.nextInt(4) > 0
                    ? kind
                    : kind.withAcceleration(random.nextDouble(2, 8)).withTurnRate(random.nextDouble(60, 200));
        } else if (storeys != null) {
            kind = kind.withHeight(1.8).withMovementClass(MovementClass.LEGS.withStepHeight(0.45));
            kind = random.nextInt(4) == 0 ? kind.withMaxDrop(4) : kind;
        }
        return switch (random.nextInt(10)) {
            case 0, 1 -> kind.withLocomotion(Locomotion.VEHICLE);
            case 2 -> kind.withLocomotion(Locomotion.VEHICLE).withTurnRadius(random.nextDouble(1, 2.5) * radius);
            case 3 -> kind.withLocomotion(Locomotion.FLYER);
            default -> kind;
        };
    }

    /** They stand together, or all over the level. Those for whom there is no room are left out. */
    private List<AgentId> spawn(Kind kind, int team) {
        boolean isNumerous = (kind.locomotion() == Locomotion.WALKER || setting == Setting.INDOOR_FLIGHT)
                && kind.radius() < cell / 2;
        boolean scattered = random.nextInt(3) == 0;
        Destination place = point();
        List<AgentId> group = new ArrayList<>();
        for (int left = 1 + random.nextInt(isNumerous ? 30 : 5); left > 0; left--) {
            place = scattered ? point() : place;
            freePlace(kind, place).ifPresent(free -> group.add(simulation.spawn(kind, team, free)));
        }
        return group;
    }

    private Optional<Vec3> freePlace(Kind kind, Destination place) {
        Vec2 near = place.bounds().center();
        if (setting == Setting.INDOOR_FLIGHT) {
            return Optional.of(new Vec3(near.x(), near.y(), place.z().getAsDouble()));
        } else if (place.z().isPresent()) {
            return simulation
                    .queries()
                    .freePlace(kind, 0, new Vec3(near.x(), near.y(), place.z().getAsDouble()), 8);
        }
        double z = kind.locomotion() == Locomotion.FLYER ? random.nextDouble(2, 7) * cell : 0;
        try {
            return simulation
                    .queries()
                    .freePlace(kind, near.x(), near.y(), 8 * cell)
                    .map(free -> new Vec3(free.x(), free.y(), Math.max(z, free.z())));
        } catch (IllegalArgumentException noRoomAnywhere) {
            return Optional.empty();
        }
    }

    private void order(List<AgentId> group) {
        Destination point = point();
        AgentId first = simulation.agents().get(0);
        // The first agent follows nobody, so no chase goes round in a circle.
        switch (random.nextInt(group.contains(first) ? 13 : 15)) {
            case 0, 1 -> simulation.order(group, Order.moveTo(point));
            case 2, 3, 4 -> group.forEach(agent -> simulation.order(agent, Order.moveTo(point())));
            case 5 -> simulation.order(group, Order.moveTo(area(8)));
            case 6 -> simulation.order(group, Order.moveTo(cells()));
            case 7 -> simulation.order(group, Order.moveTo(point, FORMATIONS[random.nextInt(FORMATIONS.length)]));
            case 8 ->
                simulation.order(
                        group,
                        Order.attackMove(
                                point, Targeting.DEFAULTS.withRange(0.3 * cell).withSight(5 * cell)));
            case 9 -> {
                simulation.order(group, Order.moveTo(area(4)));
                simulation.queue(group, Order.moveTo(point));
            }
            case 10 -> {
                simulation.order(group, Order.patrol(point(), point()));
                simulation.queue(group, Order.moveTo(point));
            }
            case 11 ->
                simulation.order(group, Order.approach(towards(point).withApproachOptions(ApproachOption.NAVIGATE)));
            case 12 -> simulation.order(group, random.nextInt(3) == 0 ? Order.HOLD : Order.STOP);
            case 13 -> simulation.order(group, Order.follow(Quarry.agent(first), 1.5 * cell));
            default -> simulation.order(group, Order.engage(Quarry.agent(first), random.nextDouble(0.2, 3) * cell));
        }
    }

    private static ManeuverSettings towards(Destination point) {
        Vec2 place = point.bounds().center();
        return point.z().isPresent()
                ? ManeuverSettings.DEFAULTS.withPoint(
                        new Vec3(place.x(), place.y(), point.z().getAsDouble()))
                : ManeuverSettings.DEFAULTS.withPoint(place.x(), place.y());
    }

    /** Anywhere, walls included. It has a z only among storeys. */
    private Destination point() {
        if (storeys == null) {
            return Destination.point(
                    random.nextDouble(0, terrain.width()) * cell, random.nextDouble(0, terrain.height()) * cell);
        }
        Vec3 point = storeys.point();
        return Destination.point(point.x(), point.y(), point.z());
    }

    private Destination area(double largest) {
        Destination point = point();
        Vec2 corner = point.bounds().center();
        Destination area = Destination.area(new Rect(
                corner.x(),
                corner.y(),
                corner.x() + random.nextDouble(0.5, largest) * cell,
                corner.y() + random.nextDouble(0.5, largest) * cell));
        return point.z().isPresent() ? area.withZ(point.z().getAsDouble()) : area;
    }

    private Destination cells() {
        if (storeys != null) {
            return area(3);
        }
        int[] cells = new int[2 + 2 * random.nextInt(12)];
        for (int at = 0; at < cells.length; at += 2) {
            cells[at] = random.nextInt(terrain.width());
            cells[at + 1] = random.nextInt(terrain.height());
        }
        return Destination.cells(terrain, cells);
    }
}
