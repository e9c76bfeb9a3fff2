package dev.drover.samples.skirmish;

import static dev.drover.htn.Nodes.nothing;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static dev.drover.htn.Nodes.use;

import dev.drover.htn.Adjust;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.Services;
import dev.drover.htn.standard.Tasks;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.sim.Sense;
import java.util.List;

/**
 * How the opponent decides. Nothing here says when to save gold or to build a barracks. The planner plays the tasks'
 * planned writes forward, and puts in those steps wherever a raid would fail without them.
 */
final class OpponentBrain implements Sense {
    private static final int WORKERS_WANTED = 5;
    private static final int RAID_SIZE = 6;
    private static final double PEACE_SECONDS = 80;
    private static final double REVIEW_SECONDS = 1;
    private static final double ALARM_SECONDS = 4;

    private final OpponentActions actions;
    private final Keys keys = new Keys();
    private final IntKey gold = keys.addInt("gold", 0);
    private final IntKey workers = keys.addInt("workers", 0);
    private final IntKey reserves = keys.addInt("reserves", 0);
    private final BoolKey hasBarracks = keys.addBool("hasBarracks", false);
    private final BoolKey isInvaded = keys.addBool("isInvaded", false);

    OpponentBrain(OpponentActions actions) {
        this.actions = actions;
    }

    Role role() {
        Node defend = task("defend", Task.of(step -> actions.defend()));
        Node main = prefer(
                        defend.when(isInvaded.isSet(), new Cooldown(ALARM_SECONDS)),
                        train(UnitType.WORKER, workers).when(workers.below(WORKERS_WANTED)),
                        sequence(ensureBarracks(), use("raid")))
                .adjust(Adjust.UP)
                .with(Services.replan().tickEvery(REVIEW_SECONDS, 0));
        Domain domain = Domain.builder(keys)
                .network("main", main)
                .network("raid", raid())
                .build();
        return Role.of(domain).with(this);
    }

    /** The network uses itself, and so plans for as many pairs of soldiers as are missing. */
    private Node raid() {
        Node muster =
                Tasks.waitUntil(step -> actions.isMustered() && step.brain().time() >= PEACE_SECONDS);
        Node march = sequence(
                muster.named("muster"),
                task("raid", Task.of(step -> actions.raid())).set(reserves, 0));
        return prefer(
                march.when(reserves.atLeast(RAID_SIZE)),
                sequence(train(UnitType.SWORDSMAN, reserves), train(UnitType.ARCHER, reserves), use("raid")));
    }

    private Node ensureBarracks() {
        Node build = Tasks.waitUntil(step -> actions.placeBarracks()).named("build barracks");
        return prefer(nothing().when(hasBarracks.isSet()), buy(UnitType.BARRACKS, build.set(hasBarracks, true)));
    }

    private Node train(UnitType type, IntKey count) {
        Node train = task("train " + type.label(), Task.of(step -> actions.train(type)));
        return buy(type, train.add(count, 1));
    }

    /** The first branch is empty, so the plan waits for gold only where the purchase would be refused. */
    private Node buy(UnitType type, Node purchase) {
        Node save = Tasks.waitUntil(step -> step.get(gold) >= type.price).named("save gold");
        return sequence(
                prefer(nothing(), save.set(gold, type.price)),
                purchase.when(gold.atLeast(type.price)).add(gold, -type.price));
    }

    @Override
    public void sense(Mind mind, double[] memory, double elapsed) {
        mind.blackboard()
                .set(gold, actions.gold())
                .set(workers, actions.workerCount())
                .set(reserves, actions.reserveCount())
                .set(hasBarracks, actions.hasBarracks())
                .set(isInvaded, actions.invader().isPresent());
    }

    @Override
    public List<Key<?>> keys() {
        return List.copyOf(keys.all());
    }
}
