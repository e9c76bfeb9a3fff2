package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** Handles the retreat of a runner, which runs the way along its rail that leads further from the threat. */
public final class RailRetreatHandler implements OrderHandler {
    /** In seconds: between reviews, and how far ahead it judges the two ways. */
    private static final double INTERVAL = 0.1;

    private static final double AHEAD = 0.25;

    private final OrderContext context;
    private final Runner runner;
    private final @Nullable Target threat;
    private final Sighting threatPose = new Sighting();
    private final RailPoint point = new RailPoint();

    public RailRetreatHandler(OrderContext context, AgentIndex agentIndex, Runner runner, RetreatOrder order) {
        this.context = context;
        this.runner = runner;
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
        if (threat == null || !threat.locate(runner.x(), runner.y(), runner.z(), context.team(), threatPose)) {
            context.motor().stop(context.agent, Status.IDLE);
            return context.hasNextOrder() ? DONE : INTERVAL;
        }
        double stride =
                Math.max(AHEAD * runner.settings().maxSpeed(), runner.settings().radius());
        // It keeps to the way it runs unless the other is clearly better, and does not run past its threat.
        double forth = distanceToThreat(runner.direction() * stride / 4);
        double back = distanceToThreat(-runner.direction() * stride / 4);
        double way = runner.direction() * (back > forth + 0.01 * stride ? -2 : 2) * stride;
        if (distanceToThreat(way) > distanceToThreat(0) + runner.settings().radius()) {
            runner.rail().at(runner.place().s() + way, point);
            context.motor().headFor(context.agent, point.x(), point.y(), point.z(), Double.POSITIVE_INFINITY);
        } else if (context.motor().status(context.agent) != Status.CORNERED) {
            context.stopAndReport(Status.CORNERED);
        }
        return INTERVAL;
    }

    /** Each review starts afresh, so there is nothing to save. */
    @Override
    public void save(StateWriter out) {}

    @Override
    public void restore(StateReader in) {}

    /** From the point that is that far along the rail from the runner. */
    private double distanceToThreat(double along) {
        runner.rail().at(runner.place().s() + along, point);
        return Numbers.length(point.x() - threatPose.x(), point.y() - threatPose.y());
    }
}
