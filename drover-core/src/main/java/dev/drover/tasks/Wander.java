package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.RealKey;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks from one place drawn at random to the next, until it is aborted. The places lie within a radius of a centre, on
 * or near the agent's own floor. It costs nothing in a plan, and fails if it finds no place to go to.
 */
public final class Wander extends BodyTask {
    /** It draws at most this many places for one walk. */
    private static final int DRAWS = 16;

    /** A way may be this many times the radius, besides the way to the centre. */
    private static final double DETOUR = 4;

    /** Each pause is longer or shorter by up to this share. */
    private static final double UNEVEN = 0.5;

    private final Key<Vec3> start = slots().addVec3("start", null);

    /** The seconds for which it still stands; negative while it walks. */
    private final RealKey pauseLeft = slots().addReal("pauseLeft", -1);

    private final @Nullable Points center;
    private final double radius;
    private final double pause;

    /** Round where the agent is as the task starts, and without pauses. */
    public Wander(double radius) {
        this(null, radius, 0);
    }

    public Wander(Points center, double radius) {
        this(center, radius, 0);
    }

    private Wander(@Nullable Points center, double radius, double pause) {
        this.center = center == null ? null : using(center);
        this.radius = Require.measure("radius", Require.positive("radius", radius));
        this.pause = pause;
    }

    /** Stands for about that many seconds at each place. */
    public Wander pausing(double seconds) {
        return new Wander(center, radius, Require.measure("pause", seconds));
    }

    @Override
    public String name() {
        return "wander";
    }

    @Override
    protected void onStart(Step step) {
        step.set(start, mindOf(step).position());
        setOff(step);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        if (step.get(pauseLeft) >= 0) {
            step.set(pauseLeft, Math.max(0, step.get(pauseLeft) - elapsed));
        } else if (mindOf(step).status() == Status.BLOCKED || mindOf(step).progress() != Legs.Progress.WALKING) {
            step.set(pauseLeft, pause * step.random().nextDouble(1 - UNEVEN, 1 + UNEVEN));
        }
        if (step.get(pauseLeft) == 0) {
            setOff(step);
        }
    }

    private void setOff(Step step) {
        Vec3 middle = center == null ? step.get(start) : center.position(step);
        Vec3 place = middle == null ? null : drawPlace(step, middle);
        step.set(pauseLeft, -1);
        if (place == null) {
            step.fail();
        } else {
            walk(step, place, ALL_THE_WAY);
        }
    }

    private @Nullable Vec3 drawPlace(Step step, Vec3 middle) {
        Mind mind = mindOf(step);
        Vec3 here = mind.position();
        boolean hasHeight = center == null || ALL_THE_WAY.towards(center, step).goalHasHeight();
        List<Vec3> onRail = mind.ways().roamsFreely()
                ? null
                : mind.ways().placesAround(middle, radius, 2 * mind.kind().radius());
        for (int draw = 0; draw < DRAWS && (onRail == null || !onRail.isEmpty()); draw++) {
            Vec2 offset = new Vec2(radius * Math.sqrt(step.random().nextDouble(0, 1)), 0)
                    .rotated(step.random().nextDouble(0, 360));
            Vec3 place = onRail != null
                    ? onRail.get(step.random().nextInt(onRail.size()))
                    : mind.ways()
                            .standingPlace(new Vec3(
                                    middle.x() + offset.x(),
                                    middle.y() + offset.y(),
                                    hasHeight ? middle.z() : here.z()));
            Legs.Way way = place == null ? null : mind.findWay(here, place, ALL_THE_WAY);
            if (way != null && way.length() <= DETOUR * (radius + here.distanceTo(middle))) {
                return place;
            }
        }
        return null;
    }
}
