package dev.drover.tasks;

import dev.drover.body.Dodging;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Decorator;
import dev.drover.htn.RealKey;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.internal.Numbers;
import dev.drover.sim.Edits;
import dev.drover.sim.Mind;
import java.util.Objects;

/** Has the agent {@linkplain Edits#setDodging dodge} while its scope is open, and afterwards as it did before. */
public final class Dodge extends Decorator {
    private final BoolKey dodgedShots = slots().addBool("dodgedShots", false);
    private final BoolKey dodgedHazards = slots().addBool("dodgedHazards", false);
    private final RealKey formerReaction = slots().addReal("formerReaction", 0);
    private final Dodging dodging;

    public Dodge(Dodging dodging) {
        this.dodging = Objects.requireNonNull(dodging, "dodging");
    }

    @Override
    public String name() {
        return "dodge";
    }

    @Override
    protected boolean runsOnFalseBranch() {
        return true;
    }

    @Override
    protected void onStart(Step step) {
        Mind mind = BodyTask.mindOf(step);
        Dodging former = mind.simulation().queries().dodging(mind.agent());
        step.set(dodgedShots, former.shots())
                .set(dodgedHazards, former.hazards())
                .set(formerReaction, former.reaction());
        mind.simulation().edits().setDodging(mind.agent(), dodging);
    }

    @Override
    protected void onFinish(Step step, Result result) {
        Mind mind = BodyTask.mindOf(step);
        if (mind.simulation().contains(mind.agent())) {
            Dodging former = new Dodging(
                    step.get(dodgedShots), step.get(dodgedHazards), Numbers.clamp(step.get(formerReaction), 0, 3600));
            mind.simulation().edits().setDodging(mind.agent(), former);
        }
    }
}
