package dev.drover.bench.peers;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import dev.drover.bench.scenes.Troll;
import dev.drover.body.Status;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The {@link Troll}'s decisions as a gdx-ai behaviour tree. */
public final class GdxTroll {
    private final BehaviorTree<GdxTroll> tree;
    private final boolean busy;
    private final @Nullable List<String> log;
    private Troll.Start start = Troll.STARTS.get(0);
    private Troll.Place loc = Troll.Place.DEN;
    private int trunk;
    private int actions;

    /**
     * A {@code busy} troll's actions never end, and its selectors watch their guards so that it reacts as a running
     * plan does. Otherwise one step is a whole decision, through plain selectors, which are faster.
     */
    public GdxTroll(boolean busy, @Nullable List<String> log) {
        this.busy = busy;
        this.log = log;
        Task<GdxTroll> attack = selector(
                guarded(troll -> troll.trunk > 0 && !troll.start.recent(), melee()),
                guarded(
                        troll -> troll.trunk == 0,
                        sequence(
                                act("findTrunk"),
                                go("goTrunk", Troll.Place.TREE),
                                act("uproot", troll -> troll.trunk = 3),
                                melee())),
                sequence(act("pickBoulder"), act("throwBoulder")));
        tree = new BehaviorTree<>(
                selector(
                        guarded(troll -> troll.start.see(), attack),
                        guarded(
                                troll -> troll.start.saw(),
                                sequence(go("goLastSeen", Troll.Place.LAST_SEEN), act("roar"))),
                        sequence(
                                act("chooseBridge"),
                                go("goBridge", Troll.Place.BRIDGE),
                                guarded(troll -> troll.loc == Troll.Place.BRIDGE, act("checkBridge")))),
                this);
    }

    public void perceive(Troll.Start newStart) {
        start = newStart;
        trunk = newStart.trunk();
    }

    /** Returns how many actions it has run in all. */
    public int step() {
        tree.step();
        return actions;
    }

    private Task<GdxTroll> melee() {
        return sequence(
                go("goEnemy", Troll.Place.ENEMY),
                guarded(troll -> troll.loc == Troll.Place.ENEMY, act("slam", troll -> troll.trunk--)),
                act("recover"));
    }

    private Task<GdxTroll> go(String name, Troll.Place place) {
        return act(name, troll -> troll.loc = place);
    }

    private Task<GdxTroll> act(String name) {
        return act(name, troll -> {});
    }

    private Task<GdxTroll> act(String name, Consumer<GdxTroll> effect) {
        return new Leaf() {
            @Override
            public Status execute() {
                actions++;
                if (busy) {
                    return Status.RUNNING;
                } else if (log != null) {
                    log.add(name);
                }
                effect.accept(getObject());
                return Status.SUCCEEDED;
            }
        };
    }

    private static Task<GdxTroll> guarded(Predicate<GdxTroll> condition, Task<GdxTroll> task) {
        task.setGuard(new Leaf() {
            @Override
            public Status execute() {
                return condition.test(getObject()) ? Status.SUCCEEDED : Status.FAILED;
            }
        });
        return task;
    }

    @SafeVarargs
    private Task<GdxTroll> selector(Task<GdxTroll>... branches) {
        Task<GdxTroll> selector = busy ? new DynamicGuardSelector<>() : new Selector<>();
        for (Task<GdxTroll> branch : branches) {
            selector.addChild(branch);
        }
        return selector;
    }

    @SafeVarargs
    private static Task<GdxTroll> sequence(Task<GdxTroll>... branches) {
        Task<GdxTroll> sequence = new Sequence<>();
        for (Task<GdxTroll> branch : branches) {
            sequence.addChild(branch);
        }
        return sequence;
    }

    private abstract static class Leaf extends LeafTask<GdxTroll> {
        @Override
        protected Task<GdxTroll> copyTo(Task<GdxTroll> task) {
            return task;
        }
    }
}
