package dev.drover.htn;

/** A request for a new plan. Start from {@link #NORMAL} or {@link #ADJUST}; each method returns a changed copy. */
public final class Replan {
    /** Searches from scratch. The old plan is aborted when the search ends, whatever it finds. */
    public static final Replan NORMAL = new Replan(Flag.FROM_SCRATCH, "a replan was requested");

    /** Replaces the plan only if one is found that differs at a node that allows it: see {@link Node#adjust}. */
    public static final Replan ADJUST = new Replan(0, "the plan was adjusted");

    /** Bits, of which two requests that merge keep the union, except for {@code NEXT_UPDATE}. */
    static final class Flag {
        static final int FROM_SCRATCH = 1;
        static final int ABORT_NOW = 2;
        static final int RESTART_SEARCH = 4;
        static final int NEXT_UPDATE = 8;
        static final int OUTERMOST = 16;
        static final int EVEN_IF_NOT_LOOPING = 32;
        static final int FRESH_PLAN = 64;

        private Flag() {}
    }

    final int flags;
    final String reason;

    Replan(int flags, String reason) {
        this.flags = flags;
        this.reason = reason;
    }

    /** Text for listeners, as the reason why the old plan ended. */
    public Replan because(String newReason) {
        return new Replan(flags, newReason);
    }

    /** Aborts the plan at once, and not when the search ends. */
    public Replan abortNow() {
        return with(Flag.ABORT_NOW);
    }

    /** Discards a search that is under way, which would otherwise serve the request. */
    public Replan restartSearch() {
        return with(Flag.RESTART_SEARCH);
    }

    /** Holds the request until the next update. */
    public Replan nextUpdate() {
        return with(Flag.NEXT_UPDATE);
    }

    /** Inside a subplan: aims at the agent's top plan. */
    public Replan outermost() {
        return with(Flag.OUTERMOST);
    }

    /** Inside a subplan: plans again even if the subplan does not loop on failure, which an abort counts as. */
    public Replan evenIfNotLooping() {
        return with(Flag.EVEN_IF_NOT_LOOPING);
    }

    /** Inside a subplan: searches even if the subplan does not plan at run time. */
    public Replan freshPlan() {
        return with(Flag.FRESH_PLAN);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    Replan without(int flag) {
        return new Replan(flags & ~flag, reason);
    }

    /** Takes the more urgent of each flag, and keeps the earlier reason unless the later request is stronger. */
    Replan merge(Replan later) {
        int held = flags & later.flags & Flag.NEXT_UPDATE;
        boolean stronger = (later.flags & ~flags & (Flag.FROM_SCRATCH | Flag.ABORT_NOW)) != 0;
        return new Replan(((flags | later.flags) & ~Flag.NEXT_UPDATE) | held, stronger ? later.reason : reason);
    }

    private Replan with(int flag) {
        return new Replan(flags | flag, reason);
    }
}
