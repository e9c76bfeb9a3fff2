package dev.drover.htn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.standard.Tasks;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.state.StateWriter;
import org.junit.jupiter.api.Test;

class SharedPlansTest {
    private final Keys keys = new Keys();
    private final IntKey wanted = keys.addInt("wanted", 0);
    private final IntKey chosen = keys.addInt("chosen", 0);

    @Test
    void brainsWithEqualPlansShareTheirStepsAndKeepTheirOwnProgress() {
        Domain domain = Domain.of(keys, Nodes.sequence(Tasks.waitFor(1), Tasks.set(chosen, 1), Tasks.waitForever()));
        Brain early = started(domain, 0);
        Brain late = started(domain, 0);
        assertThat(firstTask(late)).isSameAs(firstTask(early));
        early.update(1);
        late.update(0.5);
        assertThat(early.blackboard().get(chosen)).isEqualTo(1);
        assertThat(late.blackboard().get(chosen)).isZero();
    }

    /** There are more of them than places, so some have the same hash. */
    @Test
    void plansThatDifferOnlyInAWriteAreKeptApart() {
        Domain domain = Domain.of(keys, Nodes.sequence(Tasks.copy(wanted, chosen), Tasks.waitForever()));
        for (int value = 0; value < 2000; value++) {
            assertThat(started(domain, value % 1500).blackboard().get(chosen)).isEqualTo(value % 1500);
        }
    }

    @Test
    void aSaveIsTheSameWhetherOrNotItsPlansAreShared() {
        Node slowToAbort = Nodes.task("work", new Task() {
            @Override
            protected boolean onAbort(Step step) {
                return false;
            }
        });
        Domain domain = Domain.of(keys, Nodes.sequence(Tasks.copy(wanted, chosen), slowToAbort));
        Brain sharing = started(domain, 0);
        Brain apart = started(domain, 0);
        Snapshot shared = saveWithNextPlanWaiting(sharing);
        for (int value = 1; value < 8000; value++) {
            started(domain, value);
        }
        assertThat(saveWithNextPlanWaiting(apart)).isEqualTo(shared);
        assertThat(firstTask(started(domain, 0))).isNotSameAs(firstTask(apart));
    }

    private Brain started(Domain domain, int value) {
        Brain brain = new Brain(domain, new Rng(1));
        brain.blackboard().set(wanted, value);
        brain.update(0);
        return brain;
    }

    private static PlanStep firstTask(Brain brain) {
        return brain.currentPlan().orElseThrow().tasks().get(0);
    }

    private static Snapshot saveWithNextPlanWaiting(Brain brain) {
        brain.replan(Replan.NORMAL);
        brain.update(0);
        StateWriter out = new StateWriter();
        brain.save(out);
        return out.toSnapshot();
    }
}
