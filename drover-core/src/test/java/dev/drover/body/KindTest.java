package dev.drover.body;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Angles;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import org.junit.jupiter.api.Test;

class KindTest {
    private static final Kind WALKER = Kind.of(0.5, 2);

    @Test
    void aVehicleReportsTheRateThatItTurnsAt() {
        Kind vehicle = WALKER.withLocomotion(Locomotion.VEHICLE);
        Simulation simulation = new Simulation(new Terrain(60, 60));
        AgentId tank = simulation.spawn(vehicle, 0, 30, 30);
        simulation.order(tank, Order.moveTo(10, 35));
        double fastest = 0;
        for (int tick = 0; tick < 90; tick++) {
            double before = simulation.heading(tank);
            simulation.step(1.0 / 30);
            fastest = Math.max(fastest, 30 * Math.abs(Angles.wrap(simulation.heading(tank) - before)));
        }

        assertThat(fastest).isBetween(0.99 * vehicle.turnRate(), 1.01 * vehicle.turnRate());
        assertThat(vehicle.withTurnRate(40).turnRate()).isEqualTo(40);
        assertThat(vehicle.withLocomotion(Locomotion.WALKER).turnRate()).isEqualTo(480);
    }

    @Test
    void settingsAtTheirDefaultsFollowTheRadius() {
        assertThat(WALKER.withMass(0.25).withRadius(2)).isEqualTo(Kind.of(2, 2));
        assertThat(WALKER.withMass(3).withRadius(2).mass()).isEqualTo(3);
        assertThat(WALKER.withRadius(2).acceleration()).isEqualTo(2);
        assertThat(WALKER.withAcceleration(8).withRadius(2).acceleration()).isEqualTo(8);
    }
}
