package dev.drover.bench.endings;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Watches every step of the bodies on the ground, by the level's true geometry. Each has a floor under it, goes through
 * nothing, and is not pushed by a body on another floor.
 */
final class FootingJudge {
    /** In metres: how far above or below a floor feet may be, which is a step. */
    private static final double STEP = 0.55;

    private final Simulation simulation;
    private final Map<AgentId, Vec3> before = new HashMap<>();
    private final Set<AgentId> disturbed = new HashSet<>();
    private final Map<AgentId, String> faults = new LinkedHashMap<>();
    private final Hit hit = new Hit();

    FootingJudge(Simulation simulation) {
        this.simulation = simulation;
    }

    /** The first fault of each body. */
    List<String> faults() {
        return List.copyOf(faults.values());
    }

    /** The game has put bodies elsewhere, or has changed what they stand on. */
    void excuseAll() {
        before.clear();
        disturbed.addAll(simulation.agents());
    }

    void afterStep() {
        for (AgentId agent : simulation.agents()) {
            Vec3 now = simulation.position(agent);
            Vec3 last = before.put(agent, now);
            if (last != null && !last.equals(now) && simulation.kind(agent).locomotion() != Locomotion.FLYER) {
                faultOf(agent, last, now)
                        .ifPresent(fault -> faults.putIfAbsent(
                                agent,
                                "body " + agent.index() + " " + fault + " from " + last + " to " + now + " in tick "
                                        + simulation.ticks()));
            }
        }
    }

    private Optional<String> faultOf(AgentId agent, Vec3 from, Vec3 to) {
        Kind kind = simulation.kind(agent);
        Vec3 up = new Vec3(0, 0, STEP);
        Vec3 chest = new Vec3(0, 0, Math.max(STEP, 0.6 * kind.height()));
        if (simulation.terrain().sweep(Shape.POINT, from.plus(chest), to.plus(chest), Mask.MOVEMENT, hit)) {
            return Optional.of("goes through the level");
        }
        boolean stands = simulation
                .terrain()
                .sweep(Shape.cylinder(kind.radius(), 0.01), to.plus(up), to.minus(up), Mask.MOVEMENT, hit);
        if (!stands && simulation.crossing(agent).isEmpty()) {
            return Optional.of("has no floor");
        }
        if (simulation.status(agent) != Status.IDLE || hasCompany(agent)) {
            disturbed.add(agent);
        }
        return disturbed.contains(agent) ? Optional.empty() : Optional.of("is pushed by nobody on its floor");
    }

    private boolean hasCompany(AgentId agent) {
        Vec3 here = simulation.position(agent);
        return simulation.agents().stream()
                .anyMatch(other -> !other.equals(agent)
                        && Math.abs(simulation.position(other).z() - here.z()) < StoreyLevel.STOREY - STEP
                        && simulation.position(other).distanceTo(here) < 8);
    }
}
