package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.world.Cell;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Circling, a chase's {@code keepAway}, and how far ahead a retreat looks. */
class KeepingDistanceTest {
    private static final Kind MAN = Kind.of(0.4, 3);
    private static final Kind TANK = Kind.of(1.4, 6).withLocomotion(Locomotion.VEHICLE);
    private static final ManeuverSettings PLAIN = ManeuverSettings.DEFAULTS;

    private final Terrain terrain = new Terrain(300, 300);
    private Simulation simulation = new Simulation(terrain);

    @ParameterizedTest
    @EnumSource(value = Locomotion.class, names = "RUNNER", mode = EnumSource.Mode.EXCLUDE)
    void aBodyComesRoundAWallAndCirclesItsTargetAtTheRange(Locomotion locomotion) {
        terrain.fill(new Rect(130, 140, 131, 160), Cell.WALL);
        AgentId target = simulation.spawn(MAN, 1, 150, 150);
        AgentId agent = simulation.spawn(MAN.withLocomotion(locomotion), 0, new Vec3(120, 150, 1));
        simulation.order(agent, Order.circle(PLAIN, Quarry.agent(target), 6));
        RandomPlay.run(simulation, 600);

        double turned = 0;
        for (int tick = 0; tick < 450; tick++) {
            double before = bearing(target, agent);
            simulation.step(1.0 / 30);
            turned += Angles.wrap(bearing(target, agent) - before);
            assertThat(distance(agent, target)).isCloseTo(6, within(0.5));
            assertThat(Math.abs(Angles.wrap(simulation.heading(agent) - bearing(agent, target))))
                    .isCloseTo(locomotion == Locomotion.VEHICLE ? 90 : 0, within(12.0));
        }
        assertThat(Math.abs(turned)).isGreaterThan(360);
    }

    @Test
    void aBodyComesInAtTheDoorToCircleATargetInARoom() {
        terrain.fill(new Rect(145, 130, 146, 149), Cell.WALL);
        terrain.fill(new Rect(145, 151, 146, 170), Cell.WALL);
        AgentId target = simulation.spawn(MAN, 1, 151, 150);
        AgentId agent = simulation.spawn(MAN, 0, 130, 150);
        simulation.order(agent, Order.circle(PLAIN, Quarry.agent(target), 6));

        double furthest = 0;
        for (int tick = 0; tick < 900; tick++) {
            simulation.step(1.0 / 30);
            furthest = Math.max(furthest, simulation.position(agent).x());
        }

        assertThat(furthest).isGreaterThan(155);
    }

    @Test
    void oneWhoStrafesOrMeetsAWallTurnsBack() {
        terrain.fill(new Rect(100, 100, 200, 149), Cell.WALL);
        AgentId target = simulation.spawn(MAN, 1, 150, 150);
        AgentId walled = simulation.spawn(MAN, 0, 150, 154);
        AgentId strafer = simulation.spawn(MAN, 0, 150, 170);
        simulation.order(walled, Order.circle(PLAIN, Quarry.agent(target), 4));
        simulation.order(strafer, Order.circle(PLAIN.withStrafeTime(1), Quarry.agent(target), 20));

        int crossings = 0;
        for (int tick = 0; tick < 900; tick++) {
            boolean wasWest = simulation.position(walled).x() < 150;
            simulation.step(1.0 / 30);
            crossings += wasWest != simulation.position(walled).x() < 150 ? 1 : 0;
            assertThat(bearing(target, strafer)).isBetween(55.0, 125.0);
            assertThat(simulation.count(Status.MOVING)).isEqualTo(2);
        }
        assertThat(crossings).isGreaterThan(5);
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 0", "false, 6"})
    void aChaseKeepsItsDistanceFromAChaserHalfAsFast(boolean circles, double turnRadius) {
        AgentId tank = simulation.spawn(TANK.withTurnRadius(turnRadius), 0, 150, 150);
        AgentId brute = simulation.spawn(Kind.of(1, 3), 1, 195, 150);
        simulation.order(brute, Order.engage(Quarry.agent(tank), 0.3));
        simulation.order(
                tank, Order.chase(ChaseSettings.DEFAULTS.withCircling(circles), Quarry.agent(brute), null, null));

        for (int tick = 0; tick < 900; tick++) {
            simulation.step(1.0 / 30);
            assertThat(distance(tank, brute)).isBetween(22.5, 50.0);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRetreatTakesTheDoorAndNotTheFarCorner(boolean inOwnSpace) {
        Space own = (shape, x, y, z, dx, dy, dz, mask, hit) -> terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
        simulation = new Simulation(inOwnSpace ? own : terrain);
        List<AgentId> hares = new ArrayList<>();
        for (int room = 0; room < 36; room++) {
            double x = 20 + 45 * (room % 6);
            double y = 20 + 45 * Math.floorDiv(room, 6);
            terrain.fill(new Rect(x, y, x + 12, y + 12), Cell.WALL);
            terrain.fill(new Rect(x + 1, y + 1, x + 11, y + 11), Cell.OPEN);
            terrain.fill(new Rect(x + 6 + room % 3, y, x + 8 + room % 3, y + 1), Cell.OPEN);
            hares.add(simulation.spawn(MAN, 0, x + 7, y + 6));
            simulation.order(
                    hares.get(room), Order.retreat(PLAIN, Quarry.agent(simulation.spawn(MAN, 1, x + 2.5, y + 6))));
        }
        List<Vec3> starts = hares.stream().map(simulation::position).toList();

        RandomPlay.run(simulation, 180);

        assertThat(IntStream.range(0, 36))
                .allMatch(room -> simulation.position(hares.get(room)).distanceTo(starts.get(room)) > 8);
    }

    private double distance(AgentId one, AgentId other) {
        return simulation
                .position(one)
                .xy()
                .distanceTo(simulation.position(other).xy());
    }

    private double bearing(AgentId from, AgentId to) {
        Vec3 way = simulation.position(to).minus(simulation.position(from));
        return Angles.heading(way.x(), way.y());
    }
}
