package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task whose order is about an agent or a point. It gives the order anew when that becomes another. */
abstract class TargetedTask extends BodyTask {
    final Points target;
    private final Key<AgentId> orderedAgent = slots().addAgent("orderedAgent");
    private final Key<Vec3> orderedPoint = slots().addVec3("orderedPoint", null);

    TargetedTask(Points target) {
        this.target = using(target);
    }

    abstract Order orderFor(Quarry quarry);

    /** Reports the result if there is one. {@code there} is where the target is, or null if it is gone. */
    abstract void judge(Step step, @Nullable Vec3 there);

    /** For {@link #propose}: the straight way to the target is the cost, and its position is planned. */
    final void proposeGoingThere(Step step, double within) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 to = target.position(step);
        if (from == null || to == null) {
            step.explain("its target is unset or gone");
        } else {
            double way = Math.max(0, from.distanceTo(to) - within);
            step.propose(way)
                    .set(
                            Keys.POSITION,
                            way == 0 ? from : from.plus(to.minus(from).times(way / from.distanceTo(to))));
        }
    }

    @Override
    protected final void onStart(Step step) {
        step.clear(orderedAgent).clear(orderedPoint);
        onTick(step, 0);
    }

    @Override
    protected final void onTick(Step step, double elapsed) {
        Vec3 there = target.position(step);
        AgentId agent = there != null && target.get(step, 0) instanceof AgentId id ? id : null;
        Vec3 point = agent == null ? there : null;
        if (there == null
                || (Objects.equals(agent, step.get(orderedAgent)) && Objects.equals(point, step.get(orderedPoint)))) {
            judge(step, there);
        } else {
            step.set(orderedAgent, agent).set(orderedPoint, point);
            give(step, orderFor(agent != null ? Quarry.agent(agent) : Quarry.point(there)));
        }
    }
}
