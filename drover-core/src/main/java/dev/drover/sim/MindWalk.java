package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.standard.Legs;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The walk that one mind has begun, as the planner's {@link Legs} see it. */
final class MindWalk {
    private final Mind mind;
    private final AgentTable agents;
    private final int agent;
    private @Nullable Vec3 goal;
    private double arrivalRadius;
    private boolean acceptsPartial;

    MindWalk(Mind mind, AgentTable agents) {
        this.mind = mind;
        this.agents = agents;
        agent = mind.agent().index();
    }

    void walkTo(Vec3 point, Legs.Options options) {
        goal = point;
        arrivalRadius = options.arrivalRadius();
        acceptsPartial = options.acceptsPartial();
        mind.order(Order.moveTo(Ways.destinationOf(point, options)));
    }

    /** A walk fails as soon as its route is known to fall short, and not only where that ends. */
    Legs.Progress progress() {
        Status status = agents.status(agent);
        if (goal == null || status == Status.ARRIVED) {
            return goal == null ? Legs.Progress.FAILED : Legs.Progress.ARRIVED;
        } else if (arrivalRadius > 0 && mind.position().xy().distanceTo(goal.xy()) <= arrivalRadius) {
            mind.order(Order.STOP);
            return Legs.Progress.ARRIVED;
        } else if (status == Status.UNREACHABLE && acceptsPartial) {
            return Legs.Progress.ARRIVED;
        }
        boolean fallsShort = agents.motor(agent).headway().fallsShort(agent)
                && !mind.canReach(mind.position(), goal, new Legs.Options(arrivalRadius, acceptsPartial));
        return (status == Status.MOVING || status == Status.BLOCKED) && !fallsShort
                ? Legs.Progress.WALKING
                : Legs.Progress.FAILED;
    }

    void save(StateWriter out) {
        out.putOptionalVec3(goal);
        out.putDouble(arrivalRadius);
        out.putBoolean(acceptsPartial);
    }

    void restore(StateReader in) {
        goal = in.getOptional(StateReader::getVec3);
        arrivalRadius = in.getDouble();
        acceptsPartial = in.getBoolean();
    }
}
