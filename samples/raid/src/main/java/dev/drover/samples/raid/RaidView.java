package dev.drover.samples.raid;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.jme.AgentControl;
import dev.drover.jme.Axes;
import dev.drover.jme.DroverState;
import dev.drover.projectile.Shot;
import dev.drover.sim.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a model in the scene for each agent and each shot. */
final class RaidView {
    private final DroverState drover;
    private final Simulation simulation;
    private final Models models;
    private final CutawayCamera camera;
    private final Node node = new Node("raid");
    private final Node tracers = new Node("tracers");
    private final Map<AgentId, Spatial> bodies = new HashMap<>();

    RaidView(DroverState drover, Models models, CutawayCamera camera) {
        this.drover = drover;
        this.models = models;
        this.camera = camera;
        simulation = drover.simulation();
        node.attachChild(tracers);
    }

    Node node() {
        return node;
    }

    /** The agent's model, which is made when it is first asked for. */
    Spatial modelOf(AgentId agent) {
        return bodies.computeIfAbsent(agent, this::attachModel);
    }

    void update() {
        for (AgentId agent : List.copyOf(bodies.keySet())) {
            if (!simulation.contains(agent)) {
                modelOf(agent).removeFromParent();
                bodies.remove(agent);
            }
        }
        simulation.agents().forEach(this::showBody);
        tracers.detachAllChildren();
        simulation.shots().stream()
                .filter(shot -> camera.shows(shot.position()))
                .forEach(this::showShot);
    }

    private Spatial attachModel(AgentId agent) {
        int team = simulation.team(agent);
        boolean isDrone = simulation.kind(agent).locomotion() == Locomotion.FLYER;
        Spatial model = isDrone ? models.drone(team) : models.soldier(team);
        model.addControl(new AgentControl(drover, agent));
        node.attachChild(model);
        return model;
    }

    private void showBody(AgentId agent) {
        Kind kind = simulation.kind(agent);
        Spatial model = modelOf(agent);
        model.setLocalScale(1, (float) (kind.height(simulation.stance(agent)) / kind.height()), 1);
        Models.setShown(model, camera.shows(simulation.position(agent)));
    }

    private void showShot(Shot shot) {
        Spatial tracer = models.tracer(shot.team());
        tracer.setLocalTranslation(Axes.toJme(shot.position()));
        tracer.setLocalRotation(new Quaternion().lookAt(Axes.toJme(shot.velocity()), Vector3f.UNIT_Y));
        tracers.attachChild(tracer);
    }
}
