package dev.drover.tasks;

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
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Goes to a place within its range that a threat cannot see. It offers the search the nearest few by path, each at the
 * length of its way, and reserves the one that wins for as long as the plan lasts. It fails if the threat comes to see
 * that place.
 */
public final class TakeCover extends BodyTask implements Recheckable {
    private static final Legs.Options ALL_THE_WAY = new Legs.Options(0, false);

    /** A way may be this many times the range. */
    private static final double DETOUR = 3;

    /** It measures the ways to at most this many places for each that it offers. */
    private static final int TRIES = 3;

    private final Key<Vec3> cover = slots().addVec3("cover", null);

    /** The seconds that it has been there; negative on its way. */
    private final RealKey hidden = slots().addReal("hidden", -1);

    private final Points threat;
    private final double range;
    private final int offers;
    private final double stay;

    /** The range is how far from the agent a place may be, in a straight line. */
    public TakeCover(Key<?> threat, double range) {
        this(Points.of(threat), range);
    }

    /** It offers three places, and succeeds on getting there. */
    public TakeCover(Points threat, double range) {
        this(threat, range, 3, 0);
    }

    private TakeCover(Points threat, double range, int offers, double stay) {
        this.threat = using(threat);
        this.range = Require.measure("range", Require.positive("range", range));
        this.offers = offers;
        this.stay = stay;
    }

    /** More let what comes later in the plan have its say, and cost more time. */
    public TakeCover offering(int places) {
        return new TakeCover(threat, range, Require.between("offers", places, 1, 64), stay);
    }

    /** Succeeds only when it has been there for that long. */
    public TakeCover staying(double seconds) {
        return new TakeCover(threat, range, offers, Require.between("stay", seconds, 0, Double.POSITIVE_INFINITY));
    }

    @Override
    public String name() {
        return named("take cover from", threat);
    }

    @Override
    protected void propose(Step step) {
        Mind mind = mindOf(step);
        Vec3 from = step.get(Keys.POSITION);
        Viewpoint viewpoint = Viewpoint.of(threat, step);
        if (from == null || viewpoint == null) {
            step.explain("its threat is unset or gone");
            return;
        }
        List<Vec3> places = CoverCandidates.around(mind, viewpoint, from, range);
        double[] estimates = mind.ways().estimate(from, places, DETOUR * range);
        List<Integer> nearestFirst = IntStream.range(0, places.size())
                .filter(index -> estimates[index] <= DETOUR * range)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> estimates[index]))
                .collect(Collectors.toList());
        int offered = 0;
        for (int rank = 0, tried = 0;
                rank < nearestFirst.size() && offered < offers && tried < TRIES * offers;
                rank++) {
            Vec3 place = places.get(nearestFirst.get(rank));
            if (Spots.isFree(mind, place) && viewpoint.missesWholly(mind, place)) {
                tried++;
                Legs.Way way = mind.findWay(from, place, ALL_THE_WAY);
                if (way != null) {
                    step.propose(way.length()).set(cover, place).set(Keys.POSITION, place);
                    offered++;
                }
            }
        }
        if (offered == 0) {
            step.explain("there is no free cover within " + Require.text(range));
        }
    }

    @Override
    public boolean recheck(Step step) {
        Vec3 from = step.get(Keys.POSITION);
        return from != null
                && isGood(step)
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
        step.set(hidden, -1);
        walk(step, coverOf(step), ALL_THE_WAY);
    }

    /** There it holds its ground, or those who pass would push it into the open. */
    @Override
    protected void onTick(Step step, double elapsed) {
        Legs.Progress progress =
                step.get(hidden) >= 0 ? Legs.Progress.ARRIVED : mindOf(step).progress();
        if (progress == Legs.Progress.FAILED || !isGood(step)) {
            step.fail();
        } else if (progress == Legs.Progress.ARRIVED) {
            step.set(hidden, step.get(hidden) < 0 ? 0 : step.get(hidden) + elapsed);
            if (step.get(hidden) >= stay) {
                step.succeed();
            } else if (step.get(hidden) == 0) {
                give(step, Order.HOLD);
            }
        }
    }

    private Vec3 coverOf(Step step) {
        return Objects.requireNonNull(step.get(cover));
    }

    /** Cover from a threat that is gone is as good as any. */
    private boolean isGood(Step step) {
        Viewpoint viewpoint = Viewpoint.of(threat, step);
        return viewpoint == null || !viewpoint.sees(mindOf(step), coverOf(step));
    }
}
