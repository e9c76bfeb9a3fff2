package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads the orders of a scenario that set a runner's controls. */
final class ControlReader {
    /** One order may have several of these. */
    static final List<String> CONTROLS = List.of("input", "jump", "drop", "push", "rail");

    private final Simulation simulation;
    private final Map<String, Rail> rails;

    ControlReader(Simulation simulation, Map<String, Rail> rails) {
        this.simulation = simulation;
        this.rails = rails;
    }

    Consumer<List<AgentId>> order(YamlMap entry) {
        List<Consumer<AgentId>> actions = new ArrayList<>();
        if (entry.has("input")) {
            double input = entry.get("input").number();
            actions.add(agent -> simulation.runner(agent).setInput(input));
        }
        if (entry.has("jump")) {
            boolean down = entry.get("jump").bool();
            actions.add(agent -> simulation.runner(agent).setJump(down));
        }
        if (entry.has("drop") && entry.get("drop").bool()) {
            actions.add(agent -> simulation.runner(agent).dropThrough());
        }
        if (entry.has("push")) {
            Vec3 push = Coordinates.point(entry.get("push"));
            if (push.length() > 1e9) {
                throw entry.get("push").mustBe("a velocity of at most 1000000000");
            }
            actions.add(agent -> simulation.runner(agent).push(push.x(), push.y(), push.z()));
        }
        if (entry.has("rail")) {
            Rail rail = entry.get("rail").pick("rail", rails);
            actions.add(agent -> simulation.switchRail(agent, rail));
        }
        return who -> actions.forEach(who::forEach);
    }
}
