package dev.drover.htn;

/** For a {@link Decorator} that changes what its node costs. It is a type of its own so that a search knows in advance. */
public interface CostModifier {
    /** A task's cost may rise or fall, to no less than 0. That of any other node may only rise. Infinity rejects the plan. */
    double modifyCost(Step step, double cost);
}
