package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.pursuit.AutoAttack;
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
    private final AutoAttack autoAttack;

    /** In degrees. */
    private double heading;

    /** Whether the motor has been told to go back to the post, or to stand there. */
    private boolean isSent;

    public GuardHandler(OrderContext context, AutoAttack autoAttack) {
        this.context = context;
        this.autoAttack = autoAttack;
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

        heading = facing;
        isSent = true;
        autoAttack.setPost(place);
    }

    @Override
    public double review() {
        double wait = autoAttack.review(null);
        isSent &= !autoAttack.hasSteered();
        if (wait != AutoAttack.NO_FIGHT) {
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
        autoAttack.end();
    }

    @Override
    public void noteNewMotor() {
        isSent = false;
        autoAttack.noteNewMotor();
    }

    @Override
    public double costLeft(double leg) {
        return autoAttack.costLeft(leg);
    }

    @Override
    public void saveProgress(RecordWriter record) {
        autoAttack.saveProgress(record.number("heading", heading).flag("arrives", isSent));
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        autoAttack.restoreProgress(saved);
        beginAt(saved.vec3("post"), saved.bounded("heading"));
        isSent = saved.flag("arrives");
    }

    @Override
    public void saveResume(StateWriter out) {

        out.putDouble(heading);
        out.putBoolean(isSent);
        autoAttack.saveResume(out);
    }

    @Override
    public void restoreResume(StateReader in) {

        heading = Resume.number(in);
        isSent = in.getBoolean();
        autoAttack.restoreResume(in);
    }

    /** One that has fought from its post is there still, and reports no arrival. */
    private void goBack() {
        Motor motor = context.motor();
        Vec3 post = autoAttack.post();
        if (autoAttack.holdsPosition()) {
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
