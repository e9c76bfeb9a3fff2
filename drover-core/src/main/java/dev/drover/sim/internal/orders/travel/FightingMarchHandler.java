package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.OrderHandler;
import dev.drover.sim.internal.orders.formation.FormationHandler;
import dev.drover.sim.internal.orders.pursuit.AutoAttack;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Handles one member's attack-move in formation. It marches until it or a friend meets an enemy, and goes on when the
 * whole group has done fighting. At the end it guards its slot.
 */
public final class FightingMarchHandler implements OrderHandler {
    /** The seconds between the reviews of a member that can take no part in its group's fight. */
    private static final double STANDING = 0.3;

    private final OrderContext context;
    private final AutoAttack autoAttack;
    private final GuardHandler guard;
    private final Supplier<FormationHandler> joinGroup;

    /** Null once the march is over. */
    private @Nullable FormationHandler march;

    /** It joins its group only if it has yet to march, which a restored one may not have. */
    public FightingMarchHandler(OrderContext context, AutoAttack autoAttack, Supplier<FormationHandler> joinGroup) {
        this.context = context;
        this.autoAttack = autoAttack;
        this.joinGroup = joinGroup;
        guard = new GuardHandler(context, autoAttack);
    }

    @Override
    public void begin() {
        march = joinGroup.get();
        march.begin();
    }

    @Override
    public double review() {
        FormationHandler marching = march;
        if (marching == null) {
            return guard.review();
        }

        double wait = autoAttack.review(marching.enemyOfGroup());
        marching.setFighting(autoAttack.isBusy());
        boolean waits = context.motor().status(context.agent) == Status.BLOCKED;
        if (autoAttack.isBusy()) {
            marching.noteFight(autoAttack.enemy());
            return wait;
        } else if (marching.isGroupFighting()) {
            if (!waits) {
                context.stopAndReport(Status.BLOCKED);
            }
            return context.staggered(STANDING);
        } else if (autoAttack.hasSteered() || (waits && context.motor().lastDestination(context.agent) == null)) {
            marching.begin();
            if (waits) {
                context.report(EventLog.RESUMED);
            }
        }
        wait = marching.review();
        return wait != DONE || context.hasNextOrder() ? wait : beginGuard(marching);
    }

    @Override
    public void end() {
        autoAttack.end();
        if (march != null) {
            march.end();
        }
    }

    @Override
    public void noteNewMotor() {
        if (march != null) {
            march.noteNewMotor();
        }
        guard.noteNewMotor();
    }

    @Override
    public double costLeft(double leg) {
        return march == null || autoAttack.isBusy() ? autoAttack.costLeft(leg) : march.costLeft(leg);
    }

    @Override
    public void saveProgress(RecordWriter record) {
        if (march == null) {
            guard.saveProgress(record.flag("guards", true));
        } else {
            autoAttack.saveProgress(record);
        }
    }

    @Override
    public void restoreProgress(SavedRecord saved) {
        if (saved.flag("guards")) {
            guard.restoreProgress(saved);
        } else {
            march = joinGroup.get();
            march.restoreProgress(saved);
            autoAttack.restoreProgress(saved);
            march.setFighting(autoAttack.isBusy());
        }
    }

    @Override
    public void saveResume(StateWriter out) {
        guard.saveResume(out);
        out.putOptional(march, FormationHandler::saveResume);
    }

    @Override
    public void restoreResume(StateReader in) {
        guard.restoreResume(in);
        if (in.getBoolean()) {
            march = joinGroup.get();
            march.restoreResume(in);
            march.setFighting(autoAttack.isBusy());
        }
    }

    /** The member's post is where the end of its march has sent it. */
    private double beginGuard(FormationHandler ended) {
        Vec3 here = context.position();
        Destination sent = context.motor().lastDestination(context.agent);
        Vec2 post = sent == null || context.motor().status(context.agent) != Status.MOVING
                ? here.xy()
                : sent.bounds().center();
        guard.beginAt(
                new Vec3(post.x(), post.y(), sent == null ? here.z() : sent.z().orElse(here.z())), ended.endFacing());

        ended.end();
        march = null;
        return context.staggered(STANDING);
    }
}
