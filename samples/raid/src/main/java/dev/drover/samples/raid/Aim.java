package dev.drover.samples.raid;

import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.jme.Axes;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What the player points at. The target is an enemy if one is under the cursor, and otherwise the point. */
record Aim(Vec3 point, Quarry target) {
    /** In metres. The cursor picks an enemy whose centre is this near to its ray. */
    private static final double PICK_RADIUS = 0.9;

    /** Only the given enemies can be picked. */
    static Aim under(Vector2f cursor, Camera camera, Raid raid, List<AgentId> enemies) {
        Vec3 origin = Axes.fromJme(camera.getLocation());
        Vec3 ray = Axes.fromJme(camera.getWorldCoordinates(cursor, 1)).minus(origin);
        Simulation simulation = raid.simulation();
        ToDoubleFunction<AgentId> distanceFromRay =
                enemy -> centerOf(simulation, enemy).minus(origin).cross(ray).length() / ray.length();

        // The camera looks down so steeply that every ray meets the level of the raider's eyes.
        Vec3 atEyeLevel = Axes.pick(camera, cursor, raid.raider().eye().z()).orElseThrow();
        return enemies.stream()
                .filter(enemy -> distanceFromRay.applyAsDouble(enemy) < PICK_RADIUS)
                .min(Comparator.comparingDouble(distanceFromRay))
                .map(enemy -> new Aim(centerOf(simulation, enemy), Quarry.agent(enemy)))
                .orElseGet(() -> new Aim(atEyeLevel, Quarry.point(atEyeLevel)));
    }

    /** The middle of a body, whether it stands, crouches or flies. */
    static Vec3 centerOf(Simulation simulation, AgentId agent) {
        Sighting pose = simulation.queries().pose(agent, new Sighting());
        return new Vec3(pose.x(), pose.y(), pose.centerZ());
    }
}
