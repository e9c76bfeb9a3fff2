package dev.drover.tasks;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Moment;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.sim.Mind;
import java.util.Optional;

/**
 * Keeps a place for this agent from the start of the plan to its end. It holds while no other agent has reserved the
 * place, so two never make for the same one. The place is what the key is planned to hold as its node begins.
 */
public final class Reserve extends Decorator {
    private final Key<Vec3> reserved = slots().addVec3("reserved", null);
    private final Points place;

    private Reserve(Points place) {
        this.place = place;
        place.keys().forEach(this::use);
    }

    public static Decorator of(Key<?> place) {
        return of(Points.of(place));
    }

    public static Decorator of(Points place) {
        return new Reserve(place).checkedAt(Moment.PLAN_ENTER, Moment.RECHECK);
    }

    @Override
    public String name() {
        return BodyTask.named("an unreserved", place) + (place.keys().isEmpty() ? " place" : "");
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        // On a false branch no place was reserved, so the key says which one is meant.
        Vec3 point = moment == Moment.PLAN_ENTER || step.isOnFalseBranch() ? place.position(step) : step.get(reserved);
        return point != null && step.host(Mind.class).isUnreserved(point);
    }

    @Override
    protected void onPlanEnter(Step step) {
        step.set(reserved, place.position(step));
    }

    @Override
    protected void onPlanStarted(Step step) {
        Optional.ofNullable(step.get(reserved)).ifPresent(step.host(Mind.class)::reserve);
    }

    @Override
    protected void onPlanFinished(Step step, Result result) {
        Optional.ofNullable(step.get(reserved)).ifPresent(step.host(Mind.class)::release);
    }
}
