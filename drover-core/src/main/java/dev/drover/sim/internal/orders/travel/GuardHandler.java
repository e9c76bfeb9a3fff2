package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.pursuit.FightWatch;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;

/** Keeps an agent at its post. It fights the enemies that it sees, and then goes back and faces as it did. */
public final class GuardHandler implements OrderHandler {
    /** The seconds between looks for an enemy. */
    private static final double INTERVAL = 0.3;

    private final OrderContext context;
    private final FightWatch watch;
    private Vec3 post = new Vec3(0, 0, 0);

    /** In degrees. */
    private double heading;

    /** Whether the motor has been told to go back to the post, or to stand there. */
    private boolean isSent;

    public GuardHandler(OrderContext context, FightWatch watch) {
        this.context = context;
        this.watch = watch;
    }

    @Override
    public void begin() {
        beginAt(context.position(), context.agents.heading(context.agent));
        context.motor().stop(context.agent, Status.IDLE);
        isSent = false;
        goBack();
    }

    /** For an agent that its motor is taking to that post, or has taken there. */
    void beginAt(Vec3 place, double facing) {
        post = place;
        heading = facing;
        isSent = true;
        watch.setPost(place);
    }

    @Override
    public double review() {
        double wait = watch.review(null);
        isSent &= !watch.hasSteered();
        if (wait != FightWatch.NO_FIGHT) {
            return wait;
        } else if (context.hasNextOrder()) {
            return DONE;
        }
        goBack();
        if (context.motor().status(context.agent) == Status.ARRIVED) {
            context.motor().turnWhileIdle(context.agent, heading);
        }
        return context.staggered(INTERVAL);
    }

    @Override
    public void end() {
        watch.end();
    }

    @Override
    public void noteNewMotor() {
        isSent = false;
        watch.noteNewMotor();
    }

    @Override
    public double costLeft(double leg) {
        return watch.costLeft(leg);
    }

    @Override
    public void saveProgress(RecordWriter record) {
        watch.saveProgress(record.number("heading", heading).flag("arrives", isSent));
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        watch.restoreProgress(saved);
        beginAt(saved.vec3("post"), saved.bounded("heading"));
        isSent = saved.flag("arrives");
    }

    @Override
    public void saveResume(StateWriter out) {
        out.putVec3(post);
        out.putDouble(heading);
        out.putBoolean(isSent);
        watch.saveResume(out);
    }

    @Override
    public void restoreResume(StateReader in) {
        post = Resume.vec3(in);
        heading = Resume.number(in);
        isSent = in.getBoolean();
        watch.restoreResume(in);
    }

    /** One that has fought from its post is there still, and reports no arrival. */
    private void goBack() {
        Motor motor = context.motor();
        if (watch.holdsPosition()) {
            if (motor.status(context.agent) != Status.HOLDING) {
                motor.stop(context.agent, Status.HOLDING);
            }
        } else if (!isSent || motor.status(context.agent) == Status.HOLDING) {
            if (context.position().distanceTo(post) < context.kind().radius() / 2) {
                motor.endMove(context.agent, context.destinationAt(post), Status.ARRIVED);
            } else {
                motor.moveTo(context.agent, context.destinationAt(post));
            }
        }
        isSent = true;
    }
}
