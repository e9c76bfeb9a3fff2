package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Result;
import dev.drover.htn.Step;

/** Aims the host's {@link Gaze} at a key's value while its scope is open. */
public final class Focus extends Decorator {
    private final Key<Vec3> former = slots().addVec3("former", null);
    private final Key<?> target;
    private final boolean tracks;
    private final boolean restores;

    public Focus(Key<?> target) {
        this(target, true, true);
    }

    private Focus(Key<?> target, boolean tracks, boolean restores) {
        this.target = use(Places.requirePlace(target));
        this.tracks = tracks;
        this.restores = restores;
    }

    /** Whether the aim follows a value that changes or moves. True by default. */
    public Focus tracks(boolean on) {
        return new Focus(target, on, restores);
    }

    /** Whether the former aim comes back as the scope closes. True by default. */
    public Focus restores(boolean on) {
        return new Focus(target, tracks, on);
    }

    @Override
    protected boolean runsOnFalseBranch() {
        return true;
    }

    @Override
    protected void onStart(Step step) {
        step.set(former, step.host(Gaze.class).aim());
        aim(step);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        if (tracks) {
            aim(step);
        }
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (restores) {
            step.host(Gaze.class).aimAt(step.get(former));
        }
    }

    private void aim(Step step) {
        step.host(Gaze.class).aimAt(Places.positionOf(step.get(target), step));
    }
}
