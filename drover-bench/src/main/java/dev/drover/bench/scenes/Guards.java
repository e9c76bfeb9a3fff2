package dev.drover.bench.scenes;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.standard.Focus;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Tasks;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.sim.Mind;
import dev.drover.sim.Noise;
import dev.drover.sim.Order;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.tasks.Patrol;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.List;

/**
 * 10,000 guards on 512 x 512 cells with scattered buildings, each on a beat of its own, and 100 intruders who walk
 * about among them.
 */
public final class Guards {
    public static final int COUNT = 10_000;

    private static final List<Vec3> BEAT = List.of(new Vec3(-6, -4, 0), new Vec3(6, -4, 0), new Vec3(0, 6, 0));

    private final Keys keys = new Keys();
    private final Key<Vec3> home = keys.addVec3("home", null);
    private final Key<Vec3> noise = keys.addVec3("noise", null);
    private final Key<Vec3> lastSeen = keys.addVec3("lastSeen", null);
    private final Key<AgentId> enemy = keys.addAgent("enemy");
    private final Simulation simulation;
    private int answered;

    /** Without brains they walk the same beats under a patrol order. */
    public Guards(boolean brains) throws IOException {
        Terrain terrain = Maps.named("open");
        simulation = new Simulation(terrain, SimulationSettings.DEFAULTS.withRole("guard", role()));
        Kind kind = Kind.of(Crossing.RADIUS, Crossing.SPEED);
        for (AgentId guard : simulation.spawn(kind, 0, COUNT, terrain.bounds())) {
            Vec3 here = simulation.position(guard);
            if (brains) {
                Mind mind = simulation.minds().give(guard, "guard");
                mind.blackboard().set(home, here);
                mind.blackboard().addListener(noise, () -> answered++);
            } else {
                simulation.order(
                        guard,
                        Order.patrol(BEAT.stream()
                                .map(offset -> here.plus(offset).xy())
                                .toList()));
            }
        }
        simulation.order(simulation.spawn(kind, 1, 100, terrain.bounds()), Order.moveTo(256, 256));
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Every guard hears it, and makes for it by the shortest way. */
    public void raiseAlarm() {
        simulation.minds().makeNoise(new Noise(new Vec3(250, 250, 0), 1000));
    }

    /** How many have heard the alarm. Each plans and sets off in the same thought. */
    public int answered() {
        return answered;
    }

    private Role role() {
        Node network = ifElse(
                noise.isSet(),
                sequence(task(new MoveTo(noise).acceptingPartial()), Tasks.waitForever()),
                ifElse(
                        enemy.isSet(),
                        Tasks.waitForever().with(new Focus(enemy)),
                        task(new Patrol(BEAT.stream()
                                .map(offset -> Points.of(home, offset))
                                .toList()))));
        return Role.of(Domain.of(keys, network))
                .with(new Sight(enemy, 12))
                .with(new LastKnown(enemy, lastSeen, 5))
                .with(new Hearing(noise).withSeconds(60));
    }
}
