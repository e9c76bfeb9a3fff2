package dev.drover.htn;

import static dev.drover.htn.Nodes.anyOrder;
import static dev.drover.htn.Nodes.choose;
import static dev.drover.htn.Nodes.dynamic;
import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.nothing;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.random;
import static dev.drover.htn.Nodes.scope;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.subPlan;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.GuardValue;
import dev.drover.htn.standard.Tasks;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Random networks of every kind of node, whose hooks make random requests. */
class RandomPlayTest {
    private static final List<Replan> REQUESTS = List.of(
            Replan.NORMAL,
            Replan.ADJUST,
            Replan.NORMAL.abortNow(),
            Replan.NORMAL.restartSearch().freshPlan(),
            Replan.NORMAL.nextUpdate().abortNow(),
            Replan.NORMAL.outermost(),
            Replan.ADJUST.evenIfNotLooping());

    @Test
    void everyStartGetsOneFinishUnderAbortsReplansAndExceptions() {
        int exceptions = 0;
        int starts = 0;
        for (int seed = 0; seed < 500; seed++) {
            Rig rig = new Rig();
            Brain brain = start(rig, seed, true);
            for (int update = 0; update < 60; update++) {
                play(rig);
                starts += rig.only("start").size();
            }
            assertThat(rig.errors).as("seed %d", seed).allMatch(ArithmeticException.class::isInstance);
            exceptions += rig.errors.size();
            rig.assertPaired();
            assertThat(brain.runningTasks()).isEmpty();
        }
        assertThat(exceptions).isGreaterThan(200);
        assertThat(starts).isGreaterThan(12_000);
    }

    @Test
    void aRestoredBrainGoesOnAsTheOriginalDoes() {
        int inMidSearch = 0;
        for (int seed = 0; seed < 120; seed++) {
            Rig original = new Rig();
            start(original, seed, false);
            for (int update = 0; update < 40; update++) {
                // A copy that is built afresh, so that it shares no object with the original.
                Rig copy = new Rig();
                start(copy, seed, false).restore(snapshot(original.brain).reader());
                assertThat(snapshot(copy.brain).hash())
                        .as("seed %d", seed)
                        .isEqualTo(snapshot(original.brain).hash());
                inMidSearch += original.brain.top.search == null ? 0 : 1;
                for (int step = 0; step < 1 + update % 3; step++) {
                    assertThat(play(copy)).as("seed %d", seed).isEqualTo(play(original));
                }
                assertThat(snapshot(copy.brain).hash())
                        .as("seed %d", seed)
                        .isEqualTo(snapshot(original.brain).hash());
            }
            assertThat(original.errors).isEmpty();
        }
        assertThat(inMidSearch).isGreaterThan(150);
    }

    @Test
    void aLongSearchIsSavedWithWhatItHasMerged() {
        Keys keys = new Keys();
        IntKey sum = keys.addInt("sum", 0);
        Node[] row = new Node[13];
        Arrays.fill(
                row,
                choose(
                        task("a").cost(1),
                        prefer(task("b").cost(2).add(sum, 1), task("c").cost(3).add(sum, 2))));
        row[12] = Tasks.waitForever().when(sum.is(17));
        Domain domain =
                Domain.of(keys, sequence(row)).withSettings(PlannerSettings.DEFAULTS.withExpansionsPerUpdate(90));
        Brain unbroken = new Brain(domain, new Rng(1));
        Brain restored = new Brain(domain, new Rng(1));
        while (unbroken.currentPlan().isEmpty() && unbroken.time() < 2000) {
            restored.restore(snapshot(restored).reader());
            restored.update(1);
            unbroken.update(1);
        }
        assertThat(unbroken.time()).isBetween(5.0, 1999.0);
        assertThat(snapshot(restored).hash()).isEqualTo(snapshot(unbroken).hash());
    }

    @Test
    void aSaveFailsByNameWithoutACodecAndFitsOnlyItsOwnDomain() {
        Keys keys = new Keys();
        Key<Thread> owner = keys.addObject("owner", Thread.class, null);
        Brain brain = new Brain(Domain.of(keys, task("a")), new Rng(1));
        Snapshot saved = snapshot(brain);
        brain.blackboard().set(owner, Thread.currentThread());
        assertThatThrownBy(() -> snapshot(brain)).hasMessageContaining("\"owner\" cannot be saved");
        Brain other = new Brain(Domain.of(keys, scope(task("a"))), new Rng(1));
        assertThatThrownBy(() -> other.restore(saved.reader())).hasMessageContaining("other networks or keys");
    }

    private static Snapshot snapshot(Brain brain) {
        StateWriter out = new StateWriter();
        brain.save(out);
        return out.toSnapshot();
    }

    private static Brain start(Rig rig, int seed, boolean throwing) {
        Rng random = new Rng(seed);
        rig.everyHook = (event, step) -> meddle(rig, event, step, throwing);
        return rig.start(Domain.builder(rig.keys)
                .network("main", node(rig, random, 3))
                .network("side", node(rig, random, 1))
                .network("spare", rig.task("spare", 2, 1))
                .settings(PlannerSettings.DEFAULTS
                        .withMaxExpansions(300)
                        .withExpansionsPerUpdate(seed % 2 == 0 ? 6 : 1000))
                .build());
    }

    /** One update, after something that a game might do. All chance is the brain's, so that a copy does the same. */
    private static List<String> play(Rig rig) {
        Brain brain = rig.brain;
        List<String> log = new ArrayList<>();
        rig.log.clear();
        switch (brain.random.nextInt(16)) {
            case 0 -> brain.blackboard().set(rig.flag, !brain.blackboard().get(rig.flag));
            case 1 -> brain.replan(pick(brain.random, REQUESTS));
            case 2 -> brain.assign("tag", pick(brain.random, List.of("side", "spare")));
            case 3 -> brain.runningTasks().stream().limit(1).forEach(Step::succeed);
            case 4, 5, 6, 7, 8, 9 -> brain.resume();
            default -> {
                if (!brain.isRunning()) {
                    brain.run("main");
                }
            }
        }
        log.addAll(rig.log);
        log.addAll(rig.update(1));
        return log;
    }

    private static void meddle(Rig rig, String event, Step step, boolean throwing) {
        switch (step.random().nextInt(400)) {
            case 0, 1, 2, 3 -> step.replan(pick(step.random(), REQUESTS));
            case 4, 5 -> step.succeed();
            case 6 -> step.fail();
            case 7 -> step.finishAbort();
            case 8 -> step.brain().stop(step.random().nextInt(2) == 0);
            case 9 -> step.brain().pause();
            case 10 -> step.brain().run("main");
            case 11, 12 -> step.brain().blackboard().set(rig.x, step.random().nextInt(3));
            case 13 ->
                step.notifyCondition(
                        step.random().nextInt(2) == 0, step.random().nextInt(2) == 0);
            case 14, 15 -> {
                if (throwing) {
                    throw new ArithmeticException(event);
                }
            }
            default -> {}
        }
    }

    private static Node node(Rig rig, Rng random, int depth) {
        Supplier<Node> branch = () -> node(rig, random, depth - 1);
        String name = "n" + random.nextInt(1000);
        Node node = switch (depth == 0 ? random.nextInt(3) : random.nextInt(14)) {
            case 0, 1 ->
                rig.task(name, random.nextInt(4), random.nextInt(3))
                        .cost(random.nextInt(3))
                        .add(rig.ammo, 1);
            case 2 ->
                random.nextInt(2) == 0 ? nothing() : Tasks.waitFor(0.02, 0.01).set(rig.x, random.nextInt(3));
            case 3, 4 -> sequence(branch.get(), branch.get(), branch.get());
            case 5 -> choose(branch.get(), branch.get());
            case 6 -> prefer(branch.get(), branch.get()).adjust(Adjust.EITHER);
            case 7 -> random(branch.get(), anyOrder(branch.get(), optional(branch.get())));
            case 8 -> ifElse(rig.flag.isSet(), branch.get(), branch.get()).adjust(Adjust.UP);
            case 9, 10 ->
                pick(random, List.<UnaryOperator<Node>>of(plain -> plain, Node::loopSecondary, Node::waitForSecondary))
                        .apply(parallel(branch.get(), branch.get()));
            case 11, 12 ->
                subPlan(
                        pick(random, List.of(SubPlan.DEFAULTS, SubPlan.LOOPING, SubPlan.LOOPING.finishingOnAbort()))
                                .planned(pick(random, List.of(SubPlan.Planning.values()))),
                        branch.get());
            default -> dynamic("tag").orElse("spare").adjust(Adjust.EITHER).recursionLimit(2);
        };
        return switch (random.nextInt(9)) {
            case 0 ->
                node.with(rig.decorator(name + "d").checkedAt(Moment.values()).checkEvery(0.02, 0.01));
            case 1 -> node.with(rig.service(name + "s").tickEvery(0.03, 0.02).persistent(), rig.service(name + "t"));
            case 2 -> node.with(rig.decorator(name + "g"), new GuardValue<>(rig.x, 1));
            case 3 -> node.when(pick(random, List.of(rig.x.below(2).rechecked(), new Cooldown(0.03, 0.01))));
            default -> node;
        };
    }

    private static <T> T pick(Rng random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
