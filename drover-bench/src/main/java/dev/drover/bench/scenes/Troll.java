package dev.drover.bench.scenes;

import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static dev.drover.htn.Nodes.use;
import static dev.drover.htn.Nodes.when;

import dev.drover.htn.BoolKey;
import dev.drover.htn.Brain;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.state.Rng;
import java.util.List;
import java.util.function.Function;

/** The troll of Humphreys, "Exploring HTN Planners through Example" (Game AI Pro, 2013). */
public final class Troll {
    /** Where it is. */
    public enum Place {
        DEN,
        ENEMY,
        TREE,
        LAST_SEEN,
        BRIDGE
    }

    /** What it knows when it has to decide. */
    public record Start(boolean see, boolean saw, int trunk, boolean recent) {}

    public static final List<Start> STARTS = List.of(
            new Start(false, false, 3, false),
            new Start(false, true, 3, false),
            new Start(true, false, 3, false),
            new Start(true, false, 0, false),
            new Start(true, false, 3, true));

    private final Keys keys = new Keys();
    private final BoolKey see = keys.addBool("see", false);
    private final BoolKey saw = keys.addBool("saw", false);
    private final BoolKey recent = keys.addBool("recent", false);
    private final IntKey trunk = keys.addInt("trunk", 3);
    private final Key<Place> loc = keys.addEnum("loc", Place.DEN);
    private final Domain domain;

    /** {@code action} makes the task of each name. */
    public Troll(Function<String, Node> action) {
        domain = Domain.builder(keys)
                .network(
                        "troll",
                        prefer(
                                prefer(
                                                use("melee").when(trunk.above(0), recent.isUnset()),
                                                when(
                                                        trunk.is(0),
                                                        action.apply("findTrunk"),
                                                        action.apply("goTrunk").set(loc, Place.TREE),
                                                        action.apply("uproot").set(trunk, 3),
                                                        use("melee")),
                                                sequence(action.apply("pickBoulder"), action.apply("throwBoulder")))
                                        .when(see.isSet()),
                                when(
                                        saw.isSet(),
                                        action.apply("goLastSeen").set(loc, Place.LAST_SEEN),
                                        action.apply("roar")),
                                sequence(
                                        action.apply("chooseBridge"),
                                        action.apply("goBridge").set(loc, Place.BRIDGE),
                                        action.apply("checkBridge").when(loc.is(Place.BRIDGE)))))
                .network(
                        "melee",
                        sequence(
                                action.apply("goEnemy").set(loc, Place.ENEMY),
                                action.apply("slam").when(loc.is(Place.ENEMY)).add(trunk, -1),
                                action.apply("recover")))
                .build();
    }

    /** A troll whose tasks each have code of their own, and never end. */
    public static Troll busy() {
        return new Troll(name -> task(name, new Task() {
            private final IntKey ticks = slots().addInt("ticks", 0);

            @Override
            protected void onTick(Step step, double elapsed) {
                step.add(ticks, 1);
            }
        }));
    }

    public Brain brain(Start start, long seed) {
        Brain brain = new Brain(domain, new Rng(seed));
        perceive(brain, start);
        return brain;
    }

    public void perceive(Brain brain, Start start) {
        brain.blackboard()
                .set(see, start.see())
                .set(saw, start.saw())
                .set(trunk, start.trunk())
                .set(recent, start.recent());
    }
}
