package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Brain;
import dev.drover.htn.Plan;
import dev.drover.projectile.Shot;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/** What a game can see of a simulation through the public API, as lines of text. Numbers have all their digits. */
final class Facts {
    private Facts() {}

    /** One line for the world, and one for each agent and each shot. */
    static List<String> of(Simulation simulation) {
        List<String> lines = new ArrayList<>();
        lines.add(world(simulation));
        simulation.agents().forEach(agent -> lines.add(agent(simulation, agent)));
        simulation.shots().forEach(shot -> lines.add(shot(shot)));
        return lines;
    }

    private static String world(Simulation simulation) {
        String line = "tick " + simulation.ticks() + "; indexes " + simulation.indexLimit() + "; hostile "
                + simulation.areHostile(0, 1) + "; camera "
                + simulation.camera().map(camera -> text(camera.position())).orElse("none");
        if (!(simulation.space() instanceof Terrain terrain)) {
            return line;
        }
        double costs = 0;
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                Cell cell = terrain.cell(x, y);
                costs += (1 + x + 1000.0 * y) * (cell.isBlocked() ? -1 : cell.cost(MovementClass.LEGS));
            }
        }
        return line + "; cells " + costs + "; solids "
                + terrain.solids().stream()
                        .map(solid -> text(solid.corners().get(0)))
                        .toList() + "; links "
                + terrain.links().stream().map(Facts::link).toList();
    }

    private static String agent(Simulation simulation, AgentId agent) {
        Kind kind = simulation.kind(agent);
        return String.join(
                "; ",
                "agent " + text(agent),
                "kind "
                        + List.of(
                                kind.locomotion(),
                                kind.radius(),
                                kind.speed(),
                                kind.acceleration(),
                                kind.mass(),
                                kind.height(),
                                kind.turnRadius(),
                                kind.returnsToPlace()),
                "team " + simulation.team(agent),
                "tag " + simulation.tag(agent),
                "at " + text(simulation.position(agent)),
                "heading " + simulation.heading(agent),
                "velocity " + text(simulation.velocity(agent)),
                "status " + simulation.status(agent),
                "order " + simulation.inspector().describeOrder(agent),
                "target " + text(simulation.target(agent).orElse(null)),
                "in range " + countsAsInRange(simulation, agent),
                "may attack " + simulation.mayAttack(agent),
                "stunned " + simulation.isStunned(agent),
                "link "
                        + simulation
                                .crossing(agent)
                                .map(on -> link(on.link()) + " " + on.progress())
                                .orElse("none"),
                "mind "
                        + simulation
                                .minds()
                                .of(agent)
                                .map(mind -> brain(mind.brain()))
                                .orElse("none"));
    }

    private static String brain(Brain brain) {
        return brain.domain().keys().all().stream()
                        .map(key -> key.name() + " " + text(brain.blackboard().get(key)))
                        .toList()
                + " plan " + brain.currentPlan().map(Plan::taskNames).orElse(List.of())
                + " running " + brain.runningTasks().size();
    }

    private static String shot(Shot shot) {
        return "shot at " + text(shot.position()) + "; velocity " + text(shot.velocity()) + "; age " + shot.age()
                + "; team " + shot.team() + "; by " + text(shot.shooter());
    }

    private static String link(Link link) {
        return text(link.from(1)) + (link.isOneWay() ? " to " : " and ") + text(link.to(1)) + " at "
                + link.cost(MovementClass.LEGS, 1);
    }

    private static String text(Object value) {
        if (value instanceof Vec2 point) {
            return List.of(point.x(), point.y()).toString();
        } else if (value instanceof Vec3 point) {
            return List.of(point.x(), point.y(), point.z()).toString();
        } else if (value instanceof Kind kind) {
            return "radius " + kind.radius();
        }
        return value instanceof AgentId agent ? agent.index() + "/" + agent.generation() : String.valueOf(value);
    }

    /** An attacker whose target has only just stepped out of range still holds, which release 0.1.0 called in range. */
    private static boolean countsAsInRange(Simulation simulation, AgentId agent) {
        return simulation.isInRange(agent)
                || (simulation.status(agent) == Status.HOLDING
                        && simulation.target(agent).isPresent());
    }
}
