package dev.drover.tasks;

import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Keys;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Tasks;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A walk succeeds only within its radius. */
class WithinTest {
    private static final Kind WALKER = Kind.of(0.4, 3);

    private final Terrain terrain = new Terrain(50, 44);
    private final List<Vec3> successes = new ArrayList<>();
    private Space space = terrain;
    private Mind last;

    @ParameterizedTest
    @CsvSource({"WALKER, 0", "FLYER, 4"})
    void allOfThirtyGetTheirTurnAtAWell(Locomotion locomotion, double z) {
        Vec3 well = new Vec3(30, 20, z);

        play(new MoveTo(Points.at(well)).within(0.5), WALKER.withLocomotion(locomotion), 30, 90);

        assertThat(successes).hasSize(30).allMatch(at -> at.distanceTo(well) <= 0.5);
    }

    @ParameterizedTest
    @CsvSource({"WALKER, 0", "VEHICLE, 0", "FLYER, 9"})
    @SuppressWarnings("UnnecessaryMethodReference") // It hides that the space is a terrain.
    void aRadiusMayBeFarSmallerThanTheBody(Locomotion locomotion, double z) {
        Vec3 goal = new Vec3(20, 20, z);
        space = terrain::sweep;

        play(new MoveTo(Points.at(goal)).within(0.02), WALKER.withLocomotion(locomotion), 1, 30);

        assertThat(successes).hasSize(1).allMatch(at -> at.distanceTo(goal) <= 0.02);
    }

    @Test
    void aWalkerNeitherPlansNorSucceedsUnderAGoalThatIsTooHigh() {
        Vec3 lamp = new Vec3(20, 20, 5);

        play(new MoveTo(Points.at(lamp)).within(1).costing(MoveTo.CostBy.STRAIGHT_DISTANCE, 1), WALKER, 1, 20);

        assertThat(successes).isEmpty();
        assertThat(last.findWay(last.position(), lamp, new Legs.Options(1, false)))
                .isNull();
        assertThat(last.findWay(last.position(), lamp, new Legs.Options(1, false, false)))
                .isNotNull();
    }

    @Test
    void theEdgeOfAnObstacleWillDoOnlyWithinTheRadiusOrAsAPartialWay() {
        Vec3 middle = new Vec3(20, 20, 0);
        terrain.add(Solid.pillar(middle, 2, 5));

        play(new MoveTo(Points.at(middle)).within(1), WALKER, 1, 15);
        assertThat(successes).isEmpty();
        play(new MoveTo(Points.at(middle)).within(3), WALKER, 1, 15);
        play(new MoveTo(Points.at(middle)).within(1).acceptingPartial(), WALKER, 1, 15);

        assertThat(successes).hasSize(2);
    }

    @Test
    void aGoalUnderTheFloorOfATerrainIsOnIt() {
        terrain.fill(terrain.bounds(), Cell.OPEN.withHeight(3));

        play(new MoveTo(Points.at(new Vec3(20, 20, 0))).within(1), WALKER, 1, 15);

        assertThat(successes).hasSize(1);
    }

    private void play(MoveTo walk, Kind kind, int count, int seconds) {
        Task note = Task.of(step -> successes.add(step.host(Mind.class).position()));
        Task leave = new MoveTo(Points.at(new Vec3(30, 38, 0)));
        Role role = Role.of(
                Domain.of(new Keys(), sequence(task(walk), task("note", note), task(leave), Tasks.waitForever())));
        Simulation simulation = new Simulation(space, SimulationSettings.DEFAULTS.withRole("walker", role));
        for (int index = 0; index < count; index++) {
            int rank = index / 6;
            Vec3 start = new Vec3(3 + 1.5 * rank, 15 + 1.5 * (index % 6), 2);
            last = simulation.minds().give(simulation.spawn(kind, 0, start), "walker");
        }
        for (int tick = 0; tick < 30 * seconds; tick++) {
            simulation.step(1.0 / 30);
        }
    }
}
