package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/**
 * Handles a body that the game moves. Its velocity, by which others judge where it is going, follows from its
 * positions.
 */
public final class ManualHandler implements OrderHandler {
    /** A body that has moved faster than this many times its top speed has jumped, and counts as going at that. */
    private static final double FASTEST = 2;

    private final OrderContext context;
    private final Sighting pose = new Sighting();
    private double lastX;
    private double lastY;
    private double lastTime;

    public ManualHandler(OrderContext context) {
        this.context = context;
    }

    @Override
    public void begin() {
        context.motor().stop(context.agent, Status.HOLDING);
        notePosition();
    }

    @Override
    public void noteNewMotor() {
        begin();
    }

    @Override
    public double review() {
        double x = lastX;
        double y = lastY;
        double seconds = context.now() - lastTime;
        notePosition();
        double moved = Numbers.length(lastX - x, lastY - y);
        double perSecond =
                seconds > 0 ? Math.min(1 / seconds, FASTEST * context.kind().speed() / (moved + 1e-9)) : 0;
        context.motor().setManualVelocity(context.agent, (lastX - x) * perSecond, (lastY - y) * perSecond);
        return context.hasNextOrder() ? DONE : 0;
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        notePosition();
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putEach(lastX, lastY, lastTime);
    }

    @Override
    public void restoreResume(StateReader in) {
        lastX = Resume.number(in);
        lastY = Resume.number(in);
        lastTime = Resume.number(in);
    }

    private void notePosition() {
        context.agents.pose(context.agent, pose);
        lastX = pose.x();
        lastY = pose.y();
        lastTime = context.now();
    }
}
