package dev.drover.bench;

import dev.drover.bench.jmh.TickBenchmark;
import dev.drover.bench.peers.DroverSolver;
import dev.drover.bench.peers.VoxelAStar;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Swarm;
import dev.drover.bench.scenes.VoxelWorld;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Routes through the air beside a plain A* over voxels, their memory, and a {@link Swarm} beside the timing scene. */
final class FlightSuite {
    private static final Kind DRONE =
            Kind.of(0.3, 4).withLocomotion(Locomotion.FLYER).withCeiling(Terrain.MAX_SIDE);

    private static final float TIE_BREAK = 1.0001f;

    private static final int QUERIES = 100;
    private static final int RUNS = 5;
    private static final int FLYERS = 10_000;

    /** In ticks: until about half of the swarm has arrived. */
    private static final int FLIGHT = 1800;

    /** The ticks within which every flyer must have set off. */
    private static final int REACTION = 15;

    private record Query(Vec3 from, Vec3 to) {}

    private FlightSuite() {}

    /** With any maps, it measures only the queries on those. */
    static void run(Report report, List<VoxelWorld> maps) {
        if (!maps.isEmpty()) {
            maps.forEach(map -> queries(report, map));
            return;
        }
        queries(report, VoxelWorld.towers(256, 1));
        queries(report, VoxelWorld.asteroids(256, 1));
        memory(report, VoxelWorld.towers(512, 2));
        swarm(report);
    }

    private static void queries(Report report, VoxelWorld world) {
        report.heading(QUERIES + " routes through the air of " + world.name());
        Terrain terrain = world.terrain();
        Navigator navigator = new Navigator(terrain, DRONE);
        Rng random = new Rng(1);
        Vec3 first = world.placeNearSolid(random);
        double built = new Times().time(() -> navigator.route(first, first));
        // A* would have to visit every voxel to say that there is no way.
        List<Query> queries = Stream.generate(
                        () -> new Query(world.placeNearSolid(random), world.placeNearSolid(random)))
                .filter(query -> navigator.canReach(
                        query.from(),
                        Destination.point(
                                query.to().x(), query.to().y(), query.to().z())))
                .limit(QUERIES)
                .toList();

        double[] own = new double[QUERIES];
        double[] plain = new double[QUERIES];
        Times ownTimes = Times.bestOf(
                4 * RUNS,
                () -> time(
                        queries,
                        own,
                        query -> navigator.route(query.from(), query.to()).length()));
        Times tunedTimes = timePeer(new VoxelAStar(world, TIE_BREAK), queries, plain);
        Times plainTimes = timePeer(new VoxelAStar(world, 1), queries, plain);
        double speed = plainTimes.mean() / ownTimes.mean();
        double length = Arrays.stream(own).sum() / Arrays.stream(plain).sum();
        double worst = IntStream.range(0, QUERIES)
                .mapToDouble(index -> own[index] / plain[index])
                .max()
                .orElseThrow();
        report.line("building the graph %9.0f ms", built);
        report.line("plain A*           %9.3f ms mean, %.3f median", plainTimes.mean(), plainTimes.median());
        report.line(
                "A* that breaks ties%9.3f ms mean, %.3f median: Drover is %.1fx",
                tunedTimes.mean(), tunedTimes.median(), tunedTimes.mean() / ownTimes.mean());
        report.line(
                "Drover             %9.3f ms mean, %.3f median: %.1fx plain A* %s",
                ownTimes.mean(), ownTimes.median(), speed, report.atLeast(speed, 20));
        report.line("length             %9.3f of A*'s %s, and at worst %.3f", length, report.atMost(length, 1), worst);
    }

    private static Times timePeer(VoxelAStar peer, List<Query> queries, double[] lengths) {
        return Times.bestOf(1, () -> time(queries, lengths, query -> peer.length(query.from(), query.to())));
    }

    private static Times time(List<Query> queries, double[] lengths, ToDoubleFunction<Query> search) {
        Times times = new Times();
        for (int index = 0; index < lengths.length; index++) {
            int number = index;
            times.time(() -> lengths[number] = search.applyAsDouble(queries.get(number)));
        }
        return times;
    }

    private static void memory(Report report, VoxelWorld world) {
        report.heading("The memory of " + world.name() + " (MB)");
        long before = Heap.inUse();
        Terrain terrain = world.terrain();
        long voxels = Heap.inUse() - before;
        Navigator navigator = new Navigator(terrain, DRONE);
        Vec3 place = world.placeNearSolid(new Rng(1));
        Vec3 other = world.placeNearSolid(new Rng(2));
        navigator.route(place, other);
        double all = (Heap.inUse() - before) / 1e6;
        report.line("terrain %.1f, with the graph of the air %.1f %s", voxels / 1e6, all, report.atMost(all, 128));
        Times repairs = new Times();
        for (int edit = 0; edit < 20; edit++) {
            Vec3 at = world.placeNearSolid(new Rng(3 + edit));
            terrain.setVoxel((int) at.x(), (int) at.y(), (int) at.z(), true);
            repairs.time(() -> navigator.route(place, place));
        }
        report.line("the repair after a new voxel takes %.1f ms", repairs.median());
    }

    /** The two scenes take turns, so that a change in the machine's speed falls on both. */
    private static void swarm(Report report) {
        report.heading("10,000 flyers bound for one goal among buildings (ms a tick)");
        List<Times> crossings = new ArrayList<>();
        Times flight = Times.bestOf(RUNS, () -> {
            crossings.add(timeCrossing());
            return timeSwarm();
        });
        Times crossing = crossings.stream().skip(1).reduce(Times::bestOf).orElseThrow();
        double ratio = flight.mean() / crossing.mean();
        double spike = flight.worst() / flight.median();
        report.line("the timing scene %6.2f mean", crossing.mean());
        report.line(
                "the swarm        %6.2f mean, %.2f median: %.1fx %s",
                flight.mean(), flight.median(), ratio, report.atMost(ratio, 4));
        report.line("the worst        %6.2f: %.1fx the median %s", flight.worst(), spike, report.atMost(spike, 4));
        describeSwarm(report);
    }

    private static Times timeCrossing() {
        try (DroverSolver solver = new DroverSolver(new Crossing(FLYERS), 1)) {
            IntStream.range(0, TickBenchmark.FIRST_TIMED).forEach(tick -> solver.step());
            Times times = new Times();
            IntStream.range(0, TickBenchmark.FIRST_TIMED).forEach(tick -> times.time(solver::step));
            return times;
        }
    }

    private static Times timeSwarm() {
        Simulation simulation = Swarm.of(FLYERS);
        simulation.order(simulation.agents(), Order.moveTo(Swarm.GOAL));
        Times times = new Times();
        for (int tick = 0; tick < FLIGHT; tick++) {
            times.addStep(simulation);
        }
        return times;
    }

    private static void describeSwarm(Report report) {
        Simulation simulation = Swarm.of(FLYERS);
        List<Vec3> starts =
                simulation.agents().stream().map(simulation::position).toList();
        simulation.order(simulation.agents(), Order.moveTo(Swarm.GOAL));
        while (simulation.ticks() < REACTION) {
            simulation.step(Crossing.DT);
        }
        long still = simulation.agents().stream()
                .filter(agent -> simulation.position(agent).equals(starts.get(agent.index())))
                .count();
        report.line("not yet under way after %d ticks: %d %s", REACTION, still, report.atMost((double) still, 0));
        while (simulation.count(Status.MOVING) > 0 && simulation.ticks() < 4 * FLIGHT) {
            simulation.step(Crossing.DT);
        }
        int missing = FLYERS - simulation.count(Status.ARRIVED);
        report.line(
                "not arrived after %.0f s: %d %s",
                simulation.ticks() * Crossing.DT, missing, report.atMost(missing, 0));
    }
}
