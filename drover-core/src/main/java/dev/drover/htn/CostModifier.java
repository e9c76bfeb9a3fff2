package dev.drover.htn;

/** Lets a {@link Decorator} change its node's cost. It is a separate type so that a search knows in advance. */
public interface CostModifier {
    /** Returns the new cost. A task's may fall as far as 0, and any other may only rise. Infinity rejects the plan. */
    double modifyCost(Step step, double cost);
}
