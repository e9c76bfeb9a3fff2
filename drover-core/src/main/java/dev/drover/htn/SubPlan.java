package dev.drover.htn;

/** The settings of {@link Nodes#subPlan}. Each method returns a changed copy. */
public final class SubPlan {
    /** When the inner plan is searched for. */
    public enum Planning {
        /** With the outer plan, whose cost, state and feasibility it affects. The same inner plan runs each time. */
        WITH_OUTER,
        /** Each time the subplan starts or loops. */
        AT_RUN_TIME,
        /** Both: the outer search counts on it, and every run searches anew. */
        BOTH,
        /** Both, but the first run uses the stored plan. */
        REUSE_FIRST
    }

    /** What the subplan does when its inner plan ends. */
    public enum Then {
        SUCCEED,
        FAIL,
        LOOP
    }

    /** Plans at run time, ends as its inner plan does, and passes an abort on. */
    public static final SubPlan DEFAULTS = new SubPlan(Planning.AT_RUN_TIME, Then.SUCCEED, Then.FAIL, false);

    /** Plans at run time, again and again until it is aborted. */
    public static final SubPlan LOOPING = DEFAULTS.onSuccess(Then.LOOP).onFailure(Then.LOOP);

    final Planning planning;
    final Then afterSuccess;
    final Then afterFailure;
    final boolean runsToItsEnd;

    private SubPlan(Planning planning, Then afterSuccess, Then afterFailure, boolean runsToItsEnd) {
        this.planning = planning;
        this.afterSuccess = afterSuccess;
        this.afterFailure = afterFailure;
        this.runsToItsEnd = runsToItsEnd;
    }

    public SubPlan planned(Planning when) {
        return new SubPlan(when, afterSuccess, afterFailure, runsToItsEnd);
    }

    public SubPlan onSuccess(Then then) {
        return new SubPlan(planning, then, afterFailure, runsToItsEnd);
    }

    /** An aborted inner plan and a failed inner search count as failures. */
    public SubPlan onFailure(Then then) {
        return new SubPlan(planning, afterSuccess, then, runsToItsEnd);
    }

    /** Makes an abort wait until the inner plan, or the one being searched for, has run to its end. */
    public SubPlan finishingOnAbort() {
        return new SubPlan(planning, afterSuccess, afterFailure, true);
    }
}
