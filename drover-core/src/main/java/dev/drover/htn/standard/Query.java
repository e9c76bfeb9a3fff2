package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Plans to write the best item of a {@link Scorer} to a key. It rejects the candidate if there is none. */
public final class Query<T> extends Task {
    private record Scored<T>(T item, double score) {}

    private final Key<T> into;
    private final Scorer<? extends T> scorer;

    /** How many items are proposed, or 0 for all. */
    private final int top;

    /** How far below the best an item may be to be drawn, as a share of the scores' range. Negative for no draw. */
    private final double nearBest;

    private final boolean inOrder;

    public Query(Key<T> into, Scorer<? extends T> scorer) {
        this(into, scorer, 1, -1, false);
    }

    private Query(Key<T> into, Scorer<? extends T> scorer, int top, double nearBest, boolean inOrder) {
        this.into = use(into);
        this.scorer = scorer;
        this.top = top;
        this.nearBest = nearBest;
        this.inOrder = inOrder;
    }

    /** Draws among the best items: those within this share, from 0 to 1, of the range of the scores. */
    public Query<T> randomNearBest(double share) {
        return new Query<>(into, scorer, 1, Require.between("share", share, 0, 1), inOrder);
    }

    /** Offers the search the best few items, or all for 0. The cheapest plan wins, and then the better item. */
    public Query<T> top(int count) {
        return new Query<>(into, scorer, (int) Require.notNegative("count", count), -1, inOrder);
    }

    /** With {@link #top}: the best item that leads to a plan wins, whatever that costs. */
    public Query<T> inOrder() {
        return new Query<>(into, scorer, top, nearBest, true);
    }

    @Override
    public String name() {
        return "find " + into;
    }

    @Override
    protected boolean proposesInOrder() {
        return inOrder;
    }

    @Override
    protected void propose(Step step) {
        List<Scored<T>> found = bestFirst(step);
        if (found.isEmpty()) {
            step.explain("it found nothing");
        } else if (nearBest >= 0) {
            double best = found.get(0).score();
            double least = best - nearBest * (best - found.get(found.size() - 1).score());
            int near = 1;
            while (near < found.size() && found.get(near).score() >= least) {
                near++;
            }
            step.propose(0).set(into, found.get(step.random().nextInt(near)).item());
        } else {
            for (Scored<T> scored : found.subList(0, top == 0 ? found.size() : Math.min(top, found.size()))) {
                step.propose(0).set(into, scored.item());
            }
        }
    }

    @Override
    protected void onStart(Step step) {
        step.succeed();
    }

    private List<Scored<T>> bestFirst(Step step) {
        List<Scored<T>> found = new ArrayList<>();
        Vec3 from = step.get(Keys.POSITION);
        if (from != null) {
            collect(scorer, step, from, found);
        }
        Collections.sort(found, (one, other) -> Double.compare(other.score(), one.score()));
        return found;
    }

    /** A draw depends on the worst score too, so it needs them all. */
    private <S extends T> void collect(Scorer<S> source, Step step, Vec3 from, List<Scored<T>> found) {
        Scorer.Scores<S> scores = (item, score) -> {
            if (!Double.isNaN(score)) {
                found.add(new Scored<>(item, score + 0.0));
            }
        };
        if (top == 0 || nearBest >= 0) {
            source.score(step, from, scores);
        } else {
            source.scoreBest(step, from, top, scores);
        }
    }
}
