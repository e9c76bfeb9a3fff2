package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.crowd.internal.Poses;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;

/** Tells why an agent does what it does, and how the budgets are holding up. Nothing here changes a result. */
public final class Inspector {
    /** In radii: the length of a force's arrow at full strength. */
    private static final double ARROW = 4;

    private final Agents agents;
    private final Missions missions;
    private final Drivers drivers;

    Inspector(Missions missions) {
        this.missions = missions;
        agents = missions.agents;
        drivers = missions.drivers;
    }

    /** Makes maneuvers keep the probes and samples of their latest searches, so that they are drawn. */
    public void setRecording(boolean on) {
        drivers.arena.setRecording(on);
    }

    /** What the agent is carrying out, in words that later versions may change. A move that is over is "none". */
    public String describeOrder(AgentId agent) {
        int slot = agents.roster.slotOf(agent);
        Mission mission = missions.of(slot);
        return (mission != null && mission.job != null ? mission.order.toString() : describeMotion(slot))
                + (mission == null || mission.queue.isEmpty() ? "" : ", then " + mission.queue.size() + " more");
    }

    /** Draws one agent's reasons, but not its body: its path, its latest search, a line to its target, and its steering forces. */
    public void draw(AgentId agent, DebugDraw draw) {
        int slot = agents.roster.slotOf(agent);
        Vec3 at = agents.position(slot);
        Kind kind = agents.kind(slot);
        double full = ARROW * kind.radius();
        Driver driver = drivers.at(slot);
        Pursuit pursuit = missions.pursuitOf(slot);
        AgentId target = pursuit == null ? null : pursuit.target();
        if (target != null && agents.roster.contains(target) && draw.wants(Ink.GOAL)) {
            Vec3 there = agents.position(target.index());
            draw.line(Ink.GOAL, at.x(), at.y(), at.z(), there.x(), there.y(), there.z());
        }
        if (driver != null) {
            driver.maneuver.draw(draw);
            arrow(draw, Ink.WISH, at, new Vec2(driver.body.wishX(), driver.body.wishY()).times(full / kind.speed()));
        }
        if (agents.bodyOutsideCrowd(slot) == null && agents.status(slot) == Status.MOVING) {
            Poses poses = agents.crowd.poses();
            arrow(draw, Ink.STEERING, at, poses.steering(slot).times(full));
            if (driver == null) {
                poses.drawPath(draw, slot);
                arrow(draw, Ink.ROUTE, at, poses.route(slot).times(full));
                arrow(draw, Ink.WISH, at, poses.wish(slot).times(full / kind.speed()));
            }
        }
    }

    /** How many agents the last step left waiting for a route. See {@link SimulationSettings#withRoutingWork}. */
    public int routeBacklog() {
        return agents.crowd.routeBacklog();
    }

    /** Whether the last step used up its budget of searches, so that some may have had to wait. */
    public boolean isSearchWorkSpent() {
        return !drivers.arena.hasWorkLeft();
    }

    /** The bytes that flow fields take now. */
    public long fieldMemory() {
        return agents.crowd.fieldBytes();
    }

    /** An order that needs no looking after. */
    private String describeMotion(int slot) {
        Driver driver = drivers.at(slot);
        Destination goal = agents.gait(slot).goal(slot);
        if (goal != null) {
            return Order.moveTo(goal).toString();
        } else if (driver != null && driver.tactic != null) {
            return driver.tactic.toString();
        } else if (agents.actor(slot) instanceof Rider rider && rider.runner.input() != 0) {
            return Order.controls(rider.runner.input(), false).toString();
        }
        return agents.status(slot) == Status.HOLDING ? "hold" : agents.status(slot) == Status.MOVING ? "steer" : "none";
    }

    private static void arrow(DebugDraw draw, Ink ink, Vec3 at, Vec2 force) {
        if (draw.wants(ink) && force.length() > 0) {
            draw.arrow(ink, at.x(), at.y(), at.z(), force.x(), force.y());
        }
    }
}
