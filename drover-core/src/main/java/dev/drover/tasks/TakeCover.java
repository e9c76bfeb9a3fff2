package dev.drover.tasks;

import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.RealKey;
import dev.drover.htn.Recheckable;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.nav.NearestPlace;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Ways;
import dev.drover.world.Mask;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Goes to a place within its range where no part of the body can be seen or hit from a threat, and crouches there if it
 * must. It offers the search the nearest few by path, each at the length of its way, and reserves the one that wins for
 * as long as the plan lasts. It fails if that place stops being {@link Cover}. Of several threats it hides from the
 * first four.
 */
public final class TakeCover extends BodyTask implements Recheckable {

    /** A way may be this many times the range. */
    private static final double DETOUR = 3;

    /** It first looks within this many radii, and then each time that many times as far. */
    private static final double FIRST_RANGE = 6;

    private static final double GROWTH = 3;

    /** In radii: a body that is this near to its place is there already. */
    private static final double THERE = 0.05;

    /** In radii: how far from the edge of its cover a body goes that has been uncovered, if such a place is near. */
    private static final double WIDE_MARGIN = 1.5;

    private final Key<Vec3> cover = slots().addVec3("cover", null);

    /** The seconds that it has been there; negative on its way. */
    private final RealKey hidden = slots().addReal("hidden", -1);

    private final Points threat;
    private final double range;
    private final int offers;
    private final double stay;
    private final boolean needsPeek;

    /** What the cover must stop besides sight. */
    private final Mask mask;

    /** The range is how far from the agent a place may be, in a straight line. */
    public TakeCover(Key<?> threat, double range) {
        this(Points.of(threat), range);
    }

    /** It offers three places, and succeeds on getting there. */
    public TakeCover(Points threat, double range) {
        this(threat, range, 3, 0, false, Mask.SHOTS);
    }

    private TakeCover(Points threat, double range, int offers, double stay, boolean needsPeek, Mask mask) {
        this.threat = using(threat);
        this.range = Require.measure("range", Require.positive("range", range));
        this.offers = offers;
        this.stay = stay;
        this.needsPeek = needsPeek;
        this.mask = mask;
    }

    /** More let what comes later in the plan have its say, and cost more time. */
    public TakeCover offering(int places) {
        return new TakeCover(threat, range, Require.between("offers", places, 1, 64), stay, needsPeek, mask);
    }

    /** Succeeds only when it has been there for that long. */
    public TakeCover staying(double seconds) {
        Require.between("stay", seconds, 0, Double.POSITIVE_INFINITY);
        return new TakeCover(threat, range, offers, seconds, needsPeek, mask);
    }

    /** Takes only cover from which it can {@link Peek} at the first threat. */
    public TakeCover peeking() {
        return new TakeCover(threat, range, offers, stay, true, mask);
    }

    /** Also takes what hides the body and stops no shots, such as a bush or smoke. */
    public TakeCover onlyFromSight() {
        return new TakeCover(threat, range, offers, stay, needsPeek, Mask.SIGHT);
    }

    @Override
    public String name() {
        return named("take cover from", threat);
    }

    @Override
    protected void propose(Step step) {
        Mind mind = mindOf(step);
        Vec3 from = step.get(Keys.POSITION);
        List<Viewpoint> threats = Viewpoint.allOf(threat, step);
        if (from == null || threats.isEmpty()) {
            step.explain("its threat is unset or gone");
            return;
        }
        boolean hasOffered = false;
        List<Vec3> places = isAtEdgeOfCover(mind, from, threats)
                ? findPlaces(
                        mind,
                        from,
                        threats,
                        Math.min(range, FIRST_RANGE * mind.kind().radius()),
                        WIDE_MARGIN)
                : List.of();
        for (Vec3 place : places.isEmpty() ? findPlaces(mind, from, threats, range, Cover.MARGIN) : places) {
            Legs.Way way = mind.findWay(from, place, ALL_THE_WAY);
            if (way != null) {
                step.propose(way.length()).set(cover, place).set(Keys.POSITION, place);
                hasOffered = true;
            }
        }
        if (!hasOffered) {
            step.explain(
                    "there is no free cover" + (needsPeek ? " to peek from" : "") + " within " + Require.text(range));
        }
    }

    @Override
    public boolean recheck(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        // Once it runs, it watches its cover itself.
        return from != null
                && (step.isRunning() || isStillCover(step))
                && mindOf(step).isUnreserved(coverOf(step))
                && mindOf(step).canReach(from, coverOf(step), ALL_THE_WAY);
    }

    @Override
    protected void onPlanStarted(Step step) {
        mindOf(step).reserve(coverOf(step));
    }

    @Override
    protected void onPlanFinished(Step step, Result result) {
        mindOf(step).release(coverOf(step));
    }

    @Override
    protected void onStart(Step step) {
        Mind mind = mindOf(step);
        step.set(hidden, -1);
        if (mind.status() != Status.MOVING
                && mind.position().distanceTo(coverOf(step))
                        <= THERE * mind.kind().radius()) {
            stayHidden(step, 0);
        } else {
            walk(step, coverOf(step), ALL_THE_WAY);
        }
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Legs.Progress progress =
                step.get(hidden) >= 0 ? Legs.Progress.ARRIVED : mindOf(step).progress();
        if (progress == Legs.Progress.ARRIVED) {
            stayHidden(step, elapsed);
        } else if (progress == Legs.Progress.FAILED || !isStillCover(step)) {
            step.fail();
        }
    }

    /** After a success the body keeps its stance, until it peeks or is sent elsewhere. */
    @Override
    protected void onFinish(Step step, Result result) {
        super.onFinish(step, result);
        if (result != Result.SUCCEEDED && step.get(hidden) >= 0) {
            setStance(step, Stance.STANDING);
        }
    }

    /** It judges where the body really is. There it holds its ground, or those who pass would push it into the open. */
    private void stayHidden(Step step, double elapsed) {
        Stance stance = Cover.stanceAt(mindOf(step), mindOf(step).position(), Viewpoint.allOf(threat, step), mask);
        if (stance == null) {
            step.fail();
            return;
        }
        setStance(step, stance);
        boolean hasJustArrived = step.get(hidden) < 0;
        step.set(hidden, hasJustArrived ? 0 : step.get(hidden) + elapsed);
        if (step.get(hidden) >= stay) {
            step.succeed();
        } else if (hasJustArrived) {
            give(step, Order.HOLD);
        }
    }

    /** Whether the body's eyes are hidden and its side shows, as when a threat has begun to walk round its cover. */
    private boolean isAtEdgeOfCover(Mind mind, Vec3 from, List<Viewpoint> threats) {
        return !threats.get(0).meetsEyes(mind, from, Stance.CROUCHING, mask)
                && !Cover.hides(mind, from, Stance.CROUCHING, threats, mask, 0);
    }

    /** The nearest by path. A wider circle is searched only if the nearer places are too few. */
    private List<Vec3> findPlaces(Mind mind, Vec3 from, List<Viewpoint> threats, double within, double margin) {
        Ways.Rating here = rating(mind, from, threats, margin, 0);
        if (offers == 1 && mind.ways().standingPlace(from) != null && here.accepts(from)) {
            return List.of(from);
        }
        for (double reach = FIRST_RANGE * mind.kind().radius(); ; reach *= GROWTH) {
            boolean isLast = reach * GROWTH / 2 >= within;
            List<Vec3> candidates = CoverCandidates.around(mind, threats.get(0), from, isLast ? within : reach);
            List<NearestPlace> found = mind.ways()
                    .best(
                            from,
                            candidates,
                            offers,
                            rating(mind, from, threats, margin, isLast ? DETOUR * within : reach));
            if (isLast || found.size() == offers) {
                return found.stream().map(NearestPlace::end).collect(Collectors.toList());
            }
        }
    }

    private Ways.Rating rating(Mind mind, Vec3 from, List<Viewpoint> threats, double margin, double longestWay) {
        return new Ways.Rating() {
            @Override
            public double extraCost(Vec3 place) {
                return 0;
            }

            @Override
            public boolean accepts(Vec3 place) {
                // A body that is there already needs no room for error.
                boolean isThere = place.distanceTo(from) <= THERE * mind.kind().radius();
                // Behind a mesh, the test of the whole body takes many more rays than the others, so it comes late.
                return mind.isUnreserved(place)
                        && (!needsPeek || mayPeek(mind, place, threats.get(0)))
                        && Cover.hides(mind, place, Stance.CROUCHING, threats, mask, isThere ? 0 : margin)
                        && Spots.isFree(mind, place);
            }

            @Override
            public double limit() {
                return longestWay;
            }
        };
    }

    private boolean mayPeek(Mind mind, Vec3 place, Viewpoint threat) {
        return !threat.meetsEyes(mind, place, Stance.CROUCHING, mask) && Cover.peekFrom(mind, place, threat) != null;
    }

    private Vec3 coverOf(Step step) {
        return Objects.requireNonNull(step.get(cover));
    }

    /** Cover from a threat that is gone is as good as any. */
    private boolean isStillCover(Step step) {
        return Spots.isSafe(mindOf(step), coverOf(step))
                && Cover.hides(mindOf(step), coverOf(step), Stance.CROUCHING, Viewpoint.allOf(threat, step), mask, 0);
    }
}
