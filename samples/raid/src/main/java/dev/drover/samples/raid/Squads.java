package dev.drover.samples.raid;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.nav.InfluenceLayer;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.List;

/** The soldiers who hold the house, with one squad to a storey. Their brain is defender.yaml. */
final class Squads {
    static final String ROLE = "defender";

    /** In metres, and metres a second. */
    static final Kind KIND = Kind.of(0.35, 3.4).withHeight(1.8).withEyeHeight(1.6);

    private static final double HIT_POINTS = 3;

    /** The layer of the ground that the raider can see, which a flanker avoids. */
    private static final String EXPOSED = "exposed";

    /** In metres from the raider. */
    private static final double EXPOSURE_RANGE = 14;

    private final Simulation simulation;
    private final Health health;
    private final List<AgentId> members = new ArrayList<>();

    Squads(Simulation simulation, Health health) {
        this.simulation = simulation;
        this.health = health;
        simulation.influence().add(Raid.DEFENDERS, EXPOSED, InfluenceLayer.exposure(KIND, EXPOSURE_RANGE));
        simulation.influence().show(Raid.DEFENDERS, EXPOSED);
        spawnSquad("ground floor", new Vec3(14, 5.8, 0), new Vec3(18.5, 6, 0), new Vec3(7.5, 5, 0));
        spawnSquad("first floor", new Vec3(11.5, 8.5, 3), new Vec3(16.5, 4.5, 3), new Vec3(5, 9, 3));
        spawnSquad("second floor", new Vec3(8.8, 8.5, 6), new Vec3(15, 2, 6));
    }

    List<AgentId> members() {
        return List.copyOf(members);
    }

    void removeDead() {
        health.removeDead(members);
    }

    private void spawnSquad(String name, Vec3... posts) {
        for (Vec3 post : posts) {
            AgentId soldier = simulation.spawn(KIND, Raid.DEFENDERS, post);
            health.give(soldier, HIT_POINTS);
            members.add(soldier);

            Mind mind = simulation.minds().give(soldier, ROLE);
            mind.join(name);
            Blackboard blackboard = mind.blackboard();
            blackboard.set(blackboard.keys().get("squad", String.class), name);
            blackboard.set(blackboard.keys().get("post", Vec3.class), post);
        }
    }
}
