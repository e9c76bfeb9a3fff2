package dev.drover.sim.internal.agents;

/** The work that brains and senses may still do in this tick. */
public final class ThinkingBudget {
    /** What one ray or sweep costs. */
    public static final int RAY = 3;

    private long left;

    public void refill(long work) {
        left = work;
    }

    public void spend(int work) {
        left -= work;
    }

    /** It is negative after an overrun. */
    long left() {
        return left;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
