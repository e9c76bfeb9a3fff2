package dev.drover.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BoolKey;
import dev.drover.htn.BrainListener;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.Plan;
import dev.drover.htn.Result;
import dev.drover.htn.standard.Tasks;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A simulation with one role, whose agents' plans are logged. */
final class Yard implements BrainListener {
    static final Kind GUARD = Kind.of(0.4, 3);

    final Keys keys = new Keys();
    final Key<AgentId> enemy = keys.addAgent("enemy");
    final Key<Vec3> place = keys.addVec3("place", null);
    final BoolKey done = keys.addBool("done", false);
    final Terrain terrain = new Terrain(60, 40);
    final List<String> log = new ArrayList<>();
    Simulation simulation;
    SimulationSettings settings = SimulationSettings.DEFAULTS;

    /** The node runs until it has succeeded once. */
    Role once(Node node) {
        Node finished = Nodes.sequence(node, Tasks.set(done, true), Tasks.waitForever());
        return Role.of(
                Domain.of(keys, Nodes.prefer(Tasks.waitForever().named("rest").when(done.isSet()), finished)));
    }

    void open(Space world, Role role) {
        settings = settings.withRole("guard", role);
        simulation = new Simulation(world, settings);
    }

    /** The terrain as a space of the game's own. */
    Space foreign() {
        return new Space() {
            @Override
            public boolean sweep(
                    Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
                return terrain.sweep(shape, x, y, z, dx, dy, dz, mask, hit);
            }
        };
    }

    void box(double x0, double y0, double x1, double y1) {
        terrain.add(Solid.box(new Vec3(x0, y0, 0), new Vec3(x1, y1, 3)));
    }

    Mind guard(double x, double y, AgentId threat) {
        return mind(simulation.spawn(GUARD, 0, x, y), threat);
    }

    Mind mind(AgentId agent, AgentId threat) {
        Mind mind = simulation.minds().give(agent, "guard");
        mind.blackboard().set(enemy, threat);
        mind.brain().addListener(this);
        return mind;
    }

    AgentId foe(double x, double y) {
        return simulation.spawn(GUARD, 1, x, y);
    }

    void run(double seconds) {
        for (int tick = 0; tick < Math.round(30 * seconds); tick++) {
            simulation.step(1.0 / 30);
        }
    }

    void runUntil(double seconds, BooleanSupplier condition) {
        for (int tick = 0; !condition.getAsBoolean(); tick++) {
            assertThat(tick / 30.0)
                    .as("seconds, after %s", log.stream().limit(8).toList())
                    .isLessThan(seconds);
            simulation.step(1.0 / 30);
        }
    }

    void runUntilDone(double seconds, Mind... minds) {
        runUntil(
                seconds,
                () -> Stream.of(minds).allMatch(mind -> mind.blackboard().get(done)));
    }

    boolean sees(AgentId viewpoint, Mind mind) {
        return mind.isClear(simulation.position(viewpoint), mind.position(), viewpoint, null);
    }

    @Override
    public void onPlanFinished(Plan plan, Result result, String reason) {
        log.add(result + " " + reason);
    }

    @Override
    public void onError(Exception error) {
        throw new AssertionError(error);
    }
}
