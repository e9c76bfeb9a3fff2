package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Meshes;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.state.Save;
import dev.drover.state.Snapshot;
import dev.drover.world.Bake;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two floors 3 apart, far below the origin on every axis. The lower is a slab that is thicker than a body is tall. */
class BakedLevelTest {
    private static final Kind SOLDIER = Kind.of(0.4, 3);
    private static final Kind DRONE = SOLDIER.withLocomotion(Locomotion.FLYER);
    private static final Vec3 ORIGIN = new Vec3(-70, -90, -50);
    private static final TriangleMesh DECK = box(0, 0, 2.8, 20, 16, 3);

    private final Terrain terrain = level(1);
    private final Simulation simulation = new Simulation(terrain);

    @Test
    void everySortOfBodyGoesOnAlikeFromASave() {
        simulation.order(simulation.spawn(DRONE, 0, at(3, 3, 1.5)), Order.moveTo(at(25, 12, 2)));
        simulation.order(
                simulation.spawn(SOLDIER, 0, at(3, 9, 3)),
                Order.approach(ManeuverSettings.DEFAULTS.withPoint(at(18, 3, 3))));
        simulation.order(simulation.spawn(SOLDIER.withMaxDrop(3), 0, at(18, 9, 3)), Order.moveTo(at(26, 9, 0)));
        run(simulation, 25);
        Snapshot saved =
                Save.fromBytes(new Save("", simulation.snapshot()).toBytes()).snapshot();
        Simulation resumed = new Simulation(level(1));

        resumed.restore(saved);

        assertThat(run(resumed, 60)).isEqualTo(run(simulation, 60));
        assertThatThrownBy(() -> new Simulation(level(2), SimulationSettings.DEFAULTS.withScale(1)).restore(saved))
                .hasMessageContaining("scale");
    }

    @Test
    void nobodyIsPutInsideTheSlabOrACrate() {
        AgentId covered = simulation.spawn(SOLDIER, 0, at(25, 8, 0));
        terrain.add(box(23, 6, 0, 27, 10, 3));
        run(simulation, 1);
        simulation.spawn(SOLDIER, 0, at(24, 8, 0));
        simulation.spawn(SOLDIER, 0, at(5, 5, 0).x(), at(5, 5, 0).y());
        simulation.spawn(SOLDIER, 0, 40, area(21, 1, 29, 15));

        assertThat(simulation.agents())
                .contains(covered)
                .extracting(simulation::position)
                .allSatisfy(feet -> {
                    assertThat(feet.z()).isEqualTo(ORIGIN.z());
                    assertThat(area(23, 6, 27, 10).contains(feet.x(), feet.y())).isFalse();
                });
        assertThat(simulation.position(simulation.spawn(DRONE, 0, -65, -80)).z())
                .isCloseTo(ORIGIN.z(), within(1.0));
    }

    @Test
    void whatIsCoveredStepsAsideOnItsOwnStorey() {
        AgentId walker = simulation.spawn(SOLDIER, 0, at(10, 8, 3));
        AgentId drone = simulation.spawn(DRONE, 0, at(9.7, 8, 1.2));

        terrain.add(Solid.box(at(6, 4, 3), at(14, 12, 6)));
        terrain.add(box(10, 4, 0, 10.2, 12, 2.8));
        run(simulation, 1);

        assertThat(simulation.position(walker).z()).isEqualTo(at(0, 0, 3).z());
        assertThat(simulation.position(drone).distanceTo(at(9.6, 8, 1.2))).isLessThan(0.15);
    }

    @Test
    void aSpawnBesideAThinWallStaysOnItsSide() {
        terrain.add(Meshes.quad(at(10.01, 0, 0), new Vec3(0, 16, 0), new Vec3(0, 0, 2.8)));

        assertThat(simulation
                        .position(simulation.spawn(SOLDIER, 0, at(10.05, 8, 0)))
                        .x())
                .isGreaterThan(at(10.4, 0, 0).x());
    }

    @Test
    void aManualJumpStopsAtTheCeiling() {
        AgentId player = simulation.spawn(SOLDIER, 0, at(5, 5, 0));
        simulation.order(player, Order.MANUAL);
        run(simulation, 1);

        for (double height : new double[] {0.6, 1.4, 1.9}) {
            simulation.edits().setPosition(player, -65, -85, ORIGIN.z() + height);
            assertThat(simulation.position(player).z() - ORIGIN.z()).isCloseTo(Math.min(height, 1), within(0.05));
        }
    }

    @Test
    void aFallEndsOnWhateverFloorIsThereByThen() {
        TriangleMesh roof = box(0, 0, 11.8, 20, 16, 12);
        terrain.add(roof);
        AgentId caught = simulation.spawn(SOLDIER, 0, at(3, 3, 12));
        AgentId dropped = simulation.spawn(SOLDIER, 0, at(15, 9, 12));
        terrain.remove(roof);
        run(simulation, 10);

        terrain.remove(DECK);
        terrain.add(box(0, 0, 6.8, 6, 6, 7));
        run(simulation, 90);

        assertThat(simulation.position(caught)).isEqualTo(at(3, 3, 7));
        assertThat(simulation.position(dropped)).isEqualTo(at(15, 9, 0));
    }

    @Test
    void nobodyIsInRangeThroughAFloor() {
        AgentId enemy = simulation.spawn(SOLDIER, 1, at(5, 5, 3));
        AgentId attacker = simulation.spawn(SOLDIER, 0, at(5, 5, 0));

        simulation.order(attacker, Order.engage(Quarry.agent(enemy), 2));
        run(simulation, 150);

        assertThat(simulation.isInRange(attacker)).isFalse();
        assertThat(simulation.status(attacker)).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void aRayFromOutsideMeetsTheLevel() {
        Hit hit = new Hit();

        assertThat(terrain.sweep(Shape.POINT, at(-15, 8, 23), at(25, 8, -17), Mask.SIGHT, hit))
                .isTrue();

        assertThat(hit.fraction()).isCloseTo(0.5, within(1e-4));
    }

    private static Terrain level(double scale) {
        return Bake.withCellSize(0.2).withScale(scale).meshes(List.of(box(0, 0, -3, 30, 16, 0), DECK));
    }

    private static TriangleMesh box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return Meshes.box(at(x0, y0, z0), at(x1, y1, z1));
    }

    private static Rect area(double x0, double y0, double x1, double y1) {
        return new Rect(ORIGIN.x() + x0, ORIGIN.y() + y0, ORIGIN.x() + x1, ORIGIN.y() + y1);
    }

    private static Vec3 at(double x, double y, double z) {
        return ORIGIN.plus(new Vec3(x, y, z));
    }
}
