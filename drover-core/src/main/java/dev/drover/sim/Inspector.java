package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.orders.pursuit.PursuitHandler;
import java.util.Objects;

/** Tells why an agent does what it does, and how the budgets are holding up. Nothing here changes a result. */
public final class Inspector {
    private final Systems systems;
    private final AgentTable agents;

    Inspector(Systems systems) {
        this.systems = systems;
        agents = systems.agents;
    }

    /** Makes maneuvers keep the probes and samples of their latest searches, so that they are drawn. */
    public void setRecording(boolean on) {
        systems.motors.maneuvers.arena().setRecording(on);
    }

    /**
     * What the agent is carrying out, in words that later versions may change. A move that is over is "none".
     * {@link Queries#order} gives the order itself.
     */
    public String describeOrder(AgentId agent) {
        int index = agents.ids.indexOf(agent);
        Order present = agents.orders.get(index);
        Order underWay = systems.orders.handlerOf(index) != null
                ? present
                : agents.motor(index).orderUnderWay(index, present);
        int queued = systems.orders.queueOf(index).size();
        return Objects.toString(underWay, "none") + (queued == 0 ? "" : ", then " + queued + " more");
    }

    /**
     * Draws one agent's reasons, but not its body: its path, its latest search, a line to its target, and its forces.
     */
    public void draw(AgentId agent, DebugDraw draw) {
        int index = agents.ids.indexOf(agent);
        PursuitHandler pursuit = systems.pursuits.of(index);
        AgentId target = pursuit == null ? null : pursuit.target();
        if (target != null && draw.wants(Ink.GOAL)) {
            Vec3 at = agents.position(index);
            Vec3 there = agents.position(target.index());
            draw.line(Ink.GOAL, at.x(), at.y(), at.z(), there.x(), there.y(), there.z());
        }
        agents.motor(index).drawReasons(index, draw);
    }

    /** How many agents the last step left waiting for a route. See {@link SimulationSettings#withRoutingWork}. */
    public int routeBacklog() {
        return systems.motors.routeBacklog();
    }

    /** Whether the last step used up its budget of searches, so that some may have had to wait. */
    public boolean isSearchWorkSpent() {
        return !systems.motors.maneuvers.arena().hasWorkLeft();
    }

    /** The bytes that flow fields take now. */
    public long fieldMemory() {
        return systems.world.nav.fieldBytes();
    }
}
