package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Stance;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InspectorTest {
    private final Simulation simulation = new Simulation(new Terrain(40, 40));

    @Test
    void itSaysWhatEachSortOfBodyIsCarryingOut() {
        for (Locomotion body : List.of(Locomotion.WALKER, Locomotion.VEHICLE, Locomotion.FLYER)) {
            AgentId agent = simulation.spawn(Kind.of(0.4, 2).withLocomotion(body), 0, new Vec3(5, 5, 2));
            assertThat(describeAfter(agent, Order.STOP)).isEqualTo("none");
            assertThat(describeAfter(agent, Order.moveTo(30, 5.5))).isEqualTo("move to [30, 5.5]");
            assertThat(forcesOn(agent).get(Ink.WISH).x()).as("%s", body).isPositive();
            simulation.queue(agent, Order.HOLD);
            assertThat(simulation.inspector().describeOrder(agent)).isEqualTo("move to [30, 5.5], then 1 more");
            assertThat(describeAfter(agent, Order.retreat(ManeuverSettings.DEFAULTS.withPoint(new Vec3(1, 5, 1)))))
                    .isEqualTo("retreat from [1, 5, 1]");
            assertThat(forcesOn(agent)).as("%s", body).containsKey(Ink.WISH);
            assertThat(describeAfter(agent, Order.HOLD)).isEqualTo("hold");
            simulation.remove(agent);
        }
    }

    @Test
    void oneWhoMeetsAnotherIsPulledAsideFromItsRoute() {
        AgentId agent = simulation.spawn(Kind.of(0.4, 2), 0, 5, 5);
        simulation.order(simulation.spawn(Kind.of(0.4, 2), 0, 9, 5), Order.moveTo(1, 5));
        describeAfter(agent, Order.moveTo(30, 5));
        assertThat(forcesOn(agent).get(Ink.ROUTE).x()).isCloseTo(1.6, within(0.01));
        assertThat(Math.abs(forcesOn(agent).get(Ink.STEERING).y())).isGreaterThan(0.1);
    }

    private String describeAfter(AgentId agent, Order order) {
        simulation.order(agent, order);
        for (int tick = 0; tick < 20; tick++) {
            simulation.step(1.0 / 30);
        }
        return simulation.inspector().describeOrder(agent);
    }

    private Map<Ink, Vec2> forcesOn(AgentId agent) {
        Map<Ink, Vec2> forces = new EnumMap<>(Ink.class);
        simulation.inspector().draw(agent, new DebugDraw() {
            @Override
            public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {}

            @Override
            public void arrow(Ink ink, double x, double y, double z, double dx, double dy) {
                forces.put(ink, new Vec2(dx, dy));
            }
        });
        return forces;
    }

    @Test
    void aCrouchingBodyIsDrawnAsLowAsItIs() {
        Simulation yard = new Simulation(new Terrain(20, 20));
        yard.edits()
                .setStance(yard.spawn(Kind.of(0.4, 3).withHeight(2).withCrouchHeight(1), 0, 5, 5), Stance.CROUCHING);
        List<Double> heights = new ArrayList<>();
        yard.draw(new DebugDraw() {
            @Override
            public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {}

            @Override
            public void body(
                    int index, int team, double x, double y, double z, double radius, double height, double heading) {
                heights.add(height);
            }
        });
        assertThat(heights).containsExactly(1.0);
    }
}
