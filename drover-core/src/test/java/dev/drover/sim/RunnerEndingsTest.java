package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.Surface;
import dev.drover.state.Rng;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every move of a runner ends, and its status is true. */
class RunnerEndingsTest {
    private static final int SEEDS = Integer.getInteger("seeds", 5) * 20;
    private static final Rail LINE = Rail.polyline(List.of(new Vec3(2, 5.5, 0), new Vec3(58, 5.5, 0)), false);

    private final List<EventType> events = new ArrayList<>();
    private Simulation simulation = new Simulation(new Terrain(60, 60));
    private AgentId runner = new AgentId(0, 0);
    private double dt = 1.0 / 30;

    static List<Order> ordersPastTheWall() {
        return List.of(
                Order.moveTo(40, 5),
                Order.attackMove(40, 5, 1, 5),
                Order.patrol(List.of(new Vec2(40, 5), new Vec2(50, 5))),
                Order.steer(4, 0));
    }

    @ParameterizedTest
    @MethodSource("ordersPastTheWall")
    void beforeAWallItJumpsThenStandsStillAndGoesOnWhenTheWallIsLowEnough(Order order) {
        Solid top = box(20, 21, 1.5, 5);
        simulation.terrain().add(box(20, 21, 0, 1.5));
        simulation.terrain().add(top);
        start(0, order);

        assertThat(run(8)).contains(EventType.JUMPED).containsOnlyOnce(EventType.BLOCKED);
        assertStandsStill(Status.BLOCKED, "");

        simulation.terrain().remove(top);
        assertThat(run(8)).startsWith(EventType.RESUMED).doesNotContain(EventType.BLOCKED);
        assertThat(position().x()).isGreaterThan(38);
    }

    @Test
    void aBlockedRunnerTakesANewOrderAtOnce() {
        simulation.terrain().add(box(20, 21, 0, 5));
        start(0, Order.moveTo(40, 5));
        run(8);
        simulation.order(runner, Order.moveTo(10, 5));
        assertThat(simulation.status(runner)).isEqualTo(Status.MOVING);
        assertThat(run(5)).containsExactly(EventType.ARRIVED);
    }

    @Test
    void anOrderThatIsGivenAgainInEveryTickStillEnds() {
        simulation.terrain().add(box(10, 11, 0, 1));
        simulation.terrain().add(box(20, 21, 0, 5));
        start(0, Order.STOP);
        for (int tick = 0; tick < 300; tick++) {
            simulation.order(runner, Order.moveTo(40, 5));
            simulation.step(dt);
        }
        assertThat(position().x()).isGreaterThan(19);
        assertStandsStill(Status.BLOCKED, "");
    }

    @Test
    void aRunnerThatIsThrownBackJumpsTheSameFencesAgain() {
        IntStream.range(0, 6).forEach(fence -> simulation.terrain().add(box(10 + 6 * fence, 10.2 + 6 * fence, 0, 1)));
        start(0, Order.moveTo(55, 5));
        while (position().x() < 48 && simulation.status(runner) == Status.MOVING) {
            run(0.1);
        }
        simulation.runner(runner).teleport(new Vec3(5, 5.5, 0));
        assertThat(run(30)).doesNotContain(EventType.BLOCKED).endsWith(EventType.ARRIVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 32})
    void aPointMoreThanEightCellsFromTheRailIsUnreachable(double cell) {
        simulation = new Simulation(new Terrain(60, 60, cell));
        Rail rail = Rail.polyline(List.of(new Vec3(2, 5, 0).times(cell), new Vec3(58, 5, 0).times(cell)), false);
        runner = simulation.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(5, 5, 0).times(cell));

        simulation.order(runner, Order.moveTo(20 * cell, 12.9 * cell));
        assertThat(run(8)).containsExactly(EventType.ARRIVED);

        simulation.order(runner, Order.moveTo(30 * cell, 13.1 * cell));
        assertThat(run(8)).containsExactly(EventType.UNREACHABLE);
        assertThat(position().x() / cell).isCloseTo(30, within(0.2));

        simulation.runner(runner).setInput(1);
        run(1);
        assertThat(position().x() / cell).isGreaterThan(34);
    }

    @Test
    void itGoesOnToAnAreaThatItsNextRailEnters() {
        start(0, Order.moveTo(Destination.area(new Rect(28, 20, 32, 24))));
        assertThat(run(8)).containsExactly(EventType.UNREACHABLE);
        simulation.switchRail(runner, Rail.polyline(List.of(position(), new Vec3(30, 40, 0)), false));
        assertThat(run(8)).containsSubsequence(EventType.RESUMED, EventType.ARRIVED);
        assertThat(position().y()).isBetween(20.0, 24.0);
    }

    @Test
    void itDropsAndJumpsThroughOneWayPlatformsToTheFloorOfItsGoal() {
        IntStream.rangeClosed(1, 5)
                .forEach(floor -> simulation
                        .terrain()
                        .add(box(2, 30, 1.5 * floor - 0.1, 1.5 * floor).withOneWay(true)));
        start(7.5, Order.STOP);
        for (double z : new double[] {3, 0, 7.5, 1.5}) {
            simulation.order(runner, Order.moveTo(Destination.point(20, 5, z)));
            assertThat(run(12)).endsWith(EventType.ARRIVED).doesNotContain(EventType.BLOCKED);
            assertThat(position().z()).isCloseTo(z, within(1e-3));
        }
    }

    @Test
    void aGoalOnTopOfABridgeIsUnreachableFromBelow() {
        simulation.terrain().add(box(15, 25, 3, 3.5));
        start(0, Order.moveTo(Destination.point(20, 5, 3.5)));
        assertThat(run(8)).containsExactly(EventType.UNREACHABLE);
    }

    @Test
    void aRunnerThatIsPushedOffItsPlaceHasNoLongerArrived() {
        start(0, Order.moveTo(10, 5));
        assertThat(run(4)).containsExactly(EventType.ARRIVED);
        simulation.runner(runner).push(30, 0, 0);
        run(2);
        assertThat(simulation.status(runner)).isEqualTo(Status.IDLE);
    }

    @Test
    void onALiftBesideAWallItWaitsWithoutJumping() {
        simulation.terrain().add(box(8, 9, 0, 20));
        simulation.addPlatform(new Platform(box(2, 8, 0, 0.2), new Vec3(0, 0, 4), 8, 0));
        start(0.2, Order.moveTo(20, 5));
        assertThat(run(10)).containsOnlyOnce(EventType.BLOCKED);
        assertThat(run(20)).isEmpty();
    }

    @Test
    void aFallWithoutEndIsBlocked() {
        simulation = new Simulation((shape, x, y, z, dx, dy, dz, mask, hit) -> false, SimulationSettings.DEFAULTS);
        start(0, Order.moveTo(20, 5));
        assertThat(run(60)).containsOnlyOnce(EventType.BLOCKED).doesNotContain(EventType.RESUMED);
    }

    @Test
    void amongRandomObstaclesEveryMoveEndsTrulyAndGoesOnWhenTheyAreGone() {
        List<Status> endings = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Rng random = new Rng(seed);
            Rail rail = randomCourse(random);
            Destination goal = randomGoal(random, rail);
            String name = "seed " + seed + ", " + goal;
            simulation.order(runner, Order.moveTo(goal));

            Status ending = runToAnEnd();
            endings.add(ending);
            assertStandsStill(ending, name);
            if (ending == Status.BLOCKED) {
                List.copyOf(simulation.terrain().solids()).forEach(simulation.terrain()::remove);
                assertThat(run(2)).as(name).contains(EventType.RESUMED);
                ending = runToAnEnd();
            }

            double least = IntStream.rangeClosed(0, 4000)
                    .mapToDouble(at -> gap(
                            goal,
                            rail.at(rail.length() * at / 4000, new RailPoint()).position()))
                    .min()
                    .orElseThrow();
            double gap = gap(goal, position());
            assertThat(ending).as(name).isIn(Status.ARRIVED, Status.UNREACHABLE);
            assertThat(gap).as(name).isLessThan(least + 0.25);
            if (goal.isPoint()) {
                assertThat(ending == Status.ARRIVED ? gap < 8.2 : least > 8)
                        .as(name)
                        .isTrue();
            } else {
                assertThat(ending == Status.ARRIVED ? gap == 0 : least > 0)
                        .as(name)
                        .isTrue();
            }
        }
        assertThat(endings).contains(Status.ARRIVED, Status.UNREACHABLE, Status.BLOCKED);
    }

    @Test
    void aMoveThatIsRestoredAtAnyTickGoesOnTheSame() {
        for (int seed = 0; seed < 8; seed++) {
            Rng random = new Rng(seed);
            Rail rail = randomCourse(random);
            simulation.order(runner, Order.moveTo(randomGoal(random, rail)));
            Simulation restored = new Simulation(new Terrain(60, 60));
            for (int tick = 0; tick < 400; tick++) {
                restored.restore(simulation.snapshot());
                assertThat(RandomPlay.run(restored, 1)).isEqualTo(RandomPlay.run(simulation, 1));
            }
        }
    }

    private Rail randomCourse(Rng random) {
        simulation = new Simulation(new Terrain(60, 60));
        dt = 1 / random.nextDouble(10, 90);
        List<Vec3> points = Stream.generate(() -> new Vec3(random.nextDouble(15, 45), random.nextDouble(15, 45), 0))
                .limit(4)
                .toList();
        boolean closed = random.nextInt(2) == 0;
        Rail rail = random.nextInt(2) == 0 ? Rail.through(points, closed) : Rail.polyline(points, closed);
        for (int left = random.nextInt(12); left > 0; left--) {
            RailPoint place = rail.at(random.nextDouble() * rail.length(), new RailPoint());
            Vec3 min = new Vec3(place.x() - 1, place.y() - 1, left % 4 == 0 ? random.nextDouble(1, 3) : 0);
            Vec3 max =
                    min.plus(new Vec3(random.nextDouble(0.2, 4), random.nextDouble(0.2, 4), random.nextDouble(0.1, 4)));
            Solid solid = random.nextInt(2) == 0 ? Solid.box(min, max) : Solid.ramp(min, max, 0);
            simulation.terrain().add(solid.rotated(random.nextDouble(0, 360)).withOneWay(random.nextInt(6) == 0));
        }
        Surface surface = Surface.PLAIN.withMaxSpeed(random.nextDouble(2, 12)).withJumpHeight(random.nextDouble(0, 3));
        if (random.nextInt(4) == 0) {
            surface = surface.withFriction(0).withBraking(random.nextInt(3)).withAcceleration(random.nextDouble(3, 20));
        }
        runner = simulation.spawn(
                RunnerSettings.DEFAULTS.withDefaultSurface(surface),
                0,
                rail,
                points.get(0).plus(new Vec3(0, 0, 8)));
        return rail;
    }

    private Destination randomGoal(Rng random, Rail rail) {
        RailPoint near = rail.at(random.nextDouble() * rail.length(), new RailPoint());
        double spread = random.nextInt(3) == 0 ? 12 : 1;
        double x = Math.max(0, Math.min(55, near.x() + random.nextDouble(-spread, spread)));
        double y = Math.max(0, Math.min(55, near.y() + random.nextDouble(-spread, spread)));
        return switch (random.nextInt(3)) {
            case 0 -> Destination.point(x, y);
            case 1 -> Destination.area(new Rect(x, y, x + random.nextDouble(0.1, 4), y + random.nextDouble(0.1, 4)));
            default ->
                Destination.cells(simulation.terrain(), (int) x, (int) y, random.nextInt(60), random.nextInt(60));
        };
    }

    /** The distance from above to the goal's nearest part. */
    private static double gap(Destination goal, Vec3 at) {
        int[] cells = goal.columnsAndRows();
        double least = goal.isCells() ? Double.POSITIVE_INFINITY : gap(goal.bounds(), at);
        for (int index = 0; index < cells.length; index += 2) {
            least = Math.min(
                    least, gap(new Rect(cells[index], cells[index + 1], cells[index] + 1, cells[index + 1] + 1), at));
        }
        return least;
    }

    private static double gap(Rect area, Vec3 at) {
        return Math.hypot(
                Math.max(0, Math.max(area.x0() - at.x(), at.x() - area.x1())),
                Math.max(0, Math.max(area.y0() - at.y(), at.y() - area.y1())));
    }

    private static Solid box(double x0, double x1, double z0, double z1) {
        return Solid.box(new Vec3(x0, 2, z0), new Vec3(x1, 9, z1));
    }

    private void start(double z, Order order) {
        runner = simulation.spawn(RunnerSettings.DEFAULTS, 0, LINE, new Vec3(5, 5.5, z));
        simulation.order(runner, order);
    }

    private Vec3 position() {
        return simulation.position(runner);
    }

    private Status runToAnEnd() {
        for (double time = 0; time < 200 && simulation.status(runner) == Status.MOVING; time += dt) {
            simulation.step(dt);
        }
        return simulation.status(runner);
    }

    private void assertStandsStill(Status status, String name) {
        Vec3 before = position();
        assertThat(run(5)).as(name).isEmpty();
        assertThat(simulation.status(runner)).as(name).isEqualTo(status).isNotEqualTo(Status.MOVING);
        assertThat(position().distanceTo(before)).as(name).isLessThan(0.03);
    }

    /** Returns the events of those seconds. */
    private List<EventType> run(double seconds) {
        events.clear();
        for (double time = 0; time < seconds; time += dt) {
            simulation.step(dt);
            for (Events next = simulation.events(); next.next(); ) {
                events.add(next.type());
            }
        }
        return events;
    }
}
