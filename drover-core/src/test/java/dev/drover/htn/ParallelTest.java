package dev.drover.htn;

import static dev.drover.htn.Nodes.anyOrder;
import static dev.drover.htn.Nodes.nothing;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.standard.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest extends RiggedTest {
    @Test
    void itEndsWithAPrimaryThatIsEmptyOrEndsInNothing() {
        rig.start(sequence(parallel(nothing(), rig.endless("S")), rig.endless("next")));
        assertThat(rig.update(1)).contains("next.start");
        rig.brain.stop(true);
        rig.start(sequence(
                parallel(sequence(rig.task("P", 1, 0), optional(Tasks.reject())), rig.endless("S")),
                rig.endless("next")));
        assertThat(rig.update(2))
                .containsSubsequence("S.start", "P.finish SUCCEEDED", "S.finish ABORTED", "next.start");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itLastsThroughTheWholePrimaryAndTicksEnclosingServicesOnce(boolean inAnyOrder) {
        Node[] halves = {rig.task("P1", 2, 0), rig.task("P2", 2, 0)};
        rig.start(sequence(
                        parallel(inAnyOrder ? anyOrder(halves) : sequence(halves), rig.endless("S")),
                        rig.endless("next"))
                .with(rig.service("s")));
        rig.update(1);
        for (int update = 1; update <= 4; update++) {
            assertThat(rig.update(1)).containsOnlyOnce("s.tick " + Rig.DT);
            assertThat(rig.log.contains("S.abort")).isEqualTo(update == 4);
        }
    }

    @Test
    void aLoopingInstantSecondaryMakesOnePassAnUpdate() {
        rig.start(sequence(parallel(rig.task("P", 3, 0), rig.instant("S")).loopSecondary(), rig.endless("next")));
        for (int update = 0; update < 3; update++) {
            assertThat(rig.update(1)).containsOnlyOnce("S.start");
        }
        assertThat(rig.update(5)).contains("next.start").doesNotContain("S.start");
    }

    @Test
    void theNextNodeWaitsForASlowAbortOfTheSecondary() {
        rig.start(sequence(parallel(rig.task("P", 1, 0), rig.task("S", 99, 3)), rig.endless("next")));
        assertThat(rig.update(3)).contains("S.abort").doesNotContain("next.start");
        assertThat(rig.update(1)).containsSubsequence("S.finish ABORTED", "next.start");
    }

    @Test
    void withWaitTheSecondaryFinishes() {
        rig.start(sequence(
                parallel(rig.instant("P"), rig.task("S", 2, 0))
                        .waitForSecondary()
                        .loopSecondary(),
                rig.endless("next")));
        assertThat(rig.update(3)).containsOnlyOnce("S.start").endsWith("S.finish SUCCEEDED", "next.start");
    }

    @Test
    void anAbortThatFinishesTheOtherTaskEndsEachOnce() {
        rig.on("P.abort", step -> rig.step("S").succeed());
        Brain brain = rig.start(parallel(rig.endless("P"), rig.endless("S")));
        rig.update(1);
        brain.stop(false);
        assertThat(rig.only("abort|finish")).containsExactly("P.abort", "P.finish ABORTED", "S.finish SUCCEEDED");
    }

    @Test
    void aFailureInTheSecondaryFailsThePlan() {
        rig.start(parallel(rig.endless("P"), rig.endless("S")).with(rig.decorator("d")));
        rig.update(1);
        rig.step("S").fail();
        assertThat(rig.only("finish|planFinished"))
                .startsWith("S.finish FAILED", "P.finish ABORTED", "d.finish FAILED", "S.planFinished FAILED");
    }
}
