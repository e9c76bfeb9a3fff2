package dev.drover.tasks;

import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Points;
import org.jspecify.annotations.Nullable;

/**
 * Comes out of {@link Cover} just far enough to fire at a threat: it stands up, and steps aside if that is not enough.
 * It costs that step, and cannot be planned where no place within six radii has a line. {@link TakeCover} leads back.
 */
public final class Peek extends BodyTask {

    private final Points threat;

    public Peek(Key<?> threat) {
        this(Points.of(threat));
    }

    public Peek(Points threat) {
        this.threat = using(threat);
    }

    @Override
    public String name() {
        return named("peek at", threat);
    }

    @Override
    protected void propose(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 peek = from == null ? null : peekFrom(step, from);
        if (from == null || peek == null) {
            step.explain("there is no place nearby with a line to its threat");
        } else {
            step.propose(from.distanceTo(peek)).set(Keys.POSITION, peek);
        }
    }

    @Override
    protected void onStart(Step step) {
        Vec3 here = mindOf(step).position();
        Vec3 peek = peekFrom(step, here);
        if (peek == null) {
            step.fail();
        } else if (peek.equals(here)) {
            setStance(step, Stance.STANDING);
            step.succeed();
        } else {
            setStance(step, Stance.STANDING);
            walk(step, peek, ALL_THE_WAY);
        }
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Legs.Progress progress = mindOf(step).progress();
        if (progress == Legs.Progress.ARRIVED) {
            step.succeed();
        } else if (progress == Legs.Progress.FAILED || mindOf(step).status() == Status.BLOCKED) {
            step.fail();
        }
    }

    private @Nullable Vec3 peekFrom(Step step, Vec3 place) {
        Viewpoint viewpoint = Viewpoint.of(threat, step);
        return viewpoint == null ? null : Cover.peekFrom(mindOf(step), place, viewpoint);
    }
}
