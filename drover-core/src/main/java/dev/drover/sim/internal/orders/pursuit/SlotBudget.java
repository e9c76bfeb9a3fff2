package dev.drover.sim.internal.orders.pursuit;

/** The work that searches for slots may still do in this step. Its unit is one square of a {@link LocalBitGrid}. */
final class SlotBudget {
    /** The work of a look at one body, and that of a query or a ray. */
    static final int BODY = 5;

    static final int QUERY = 15;

    /** A step has this much, and one more for every eight agents with orders. */
    private static final int WORK = 10_000;

    private int allowed;
    private int spent;

    void refill(int activeOrders) {
        allowed = WORK + activeOrders / 8;
        spent = 0;
    }

    void spend(int work) {
        spent += work;
    }

    /** Half of it is kept for attackers that are near their targets. */
    boolean hasWorkLeft(boolean isNear) {
        return spent < (isNear ? allowed : allowed / 2);
    }
}
