package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import org.jspecify.annotations.Nullable;

/** Handles a retreat for a body whose motor has no maneuvers. It heads away from the threat, a few steps at a time. */
public final class RetreatHandler implements OrderHandler {
    /** The seconds between reviews. */
    private static final double INTERVAL = 0.1;

    private final OrderContext context;
    private final @Nullable Target threat;
    private final Sighting threatPose = new Sighting();

    public RetreatHandler(OrderContext context, AgentIndex agentIndex, RetreatOrder order) {
        this.context = context;
        Vec3 fled = order.settings().point();
        threat = order.threat() != null
                ? agentIndex.bind(order.threat(), context.agent)
                : fled != null ? Target.at(fled) : null;
    }

    @Override
    public void begin() {
        context.waitInPlace();
    }

    @Override
    public double review() {
        Motor motor = context.motor();
        Vec3 here = context.position();
        if (threat == null || !threat.locate(here.x(), here.y(), here.z(), context.team(), threatPose)) {
            motor.stop(context.agent, Status.IDLE);
            return context.hasNextOrder() ? DONE : INTERVAL;
        }
        Vec3 away = motor.wayfinder().fleeFrom(context.agent, new Vec2(threatPose.x(), threatPose.y()));
        if (away != null) {
            motor.headFor(context.agent, away.x(), away.y(), away.z(), Double.POSITIVE_INFINITY);
        } else if (motor.status(context.agent) != Status.CORNERED) {
            context.stopAndReport(Status.CORNERED);
        }
        return INTERVAL;
    }
}
