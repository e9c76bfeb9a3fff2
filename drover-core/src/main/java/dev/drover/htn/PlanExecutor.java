package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches for a plan, runs it, and replaces it on request. A brain has one executor, as has each subplan. */
class PlanExecutor {
    final Brain brain;
    LinkedNode root;

    @Nullable
    PlanRun run;

    @Nullable
    Search search;

    /** A plan that was found, and starts once the old one has ended. */
    @Nullable
    Plan waiting;

    /**
     * Set while an update has only this task to tick, and cleared whenever requests are processed. With many brains,
     * reading the run and its steps would take longer than the rest of an update.
     */
    private @Nullable RunningHook steadyTask;

    private boolean active = true;
    private @Nullable Replan request;
    private long requestedIn;

    /** Why the search under way was asked for. */
    private String reason = "";

    private double retryAt;
    private long startedIn = -1;

    PlanExecutor(Brain brain, LinkedNode root) {
        this.brain = brain;
        this.root = root;
    }

    /** Whether another plan follows when this one ends. */
    final boolean isActive() {
        return active;
    }

    final void update(double dt) {
        if (request != null && request.has(Replan.Flag.NEXT_UPDATE) && requestedIn < brain.updates) {
            request = request.without(Replan.Flag.NEXT_UPDATE);
            brain.requests.pending = true;
        }
        boolean goesOn = brain.requests.process();
        PlanRun running = run;
        if (steadyTask != null && goesOn) {
            ScopeTicker.tickIfDue(steadyTask, dt);
            if (steadyTask != null) {
                return;
            }
        } else if (running != null) {
            recheck(running);
            ScopeTicker.tick(running, dt);
        }
        if (running != null) {
            running.advance();
        }
        if (run == null || request != null || search != null) {
            searchAndStart();
        }
        steadyTask = run != null && request == null && search == null ? run.findSteadyTask() : null;
    }

    /** Starts or continues a search if one is due, and starts the plan that is waiting. */
    final void searchAndStart() {
        if (active && search == null && !brain.requests.paused) {
            beginSearchIfDue();
        }
        Search searching = search;
        if (searching != null) {
            int before = searching.expansions;
            SearchResult result = searching.advance(brain.expansionsLeft);
            brain.expansionsLeft -= searching.expansions - before;
            if (result != null && !searching.cancelled) {
                search = null;
                adopt(result.plan, searching.adjusted != null);
                brain.listener.onSearchFinished(result);
            }
        }
        if (brain.requests.process()
                && waiting != null
                && run == null
                && dueRequest() == null
                && startedIn != brain.updates) {
            start(waiting);
        }
    }

    /** Passes a request on to the executor that it is meant for. */
    final void route(Replan wanted) {
        (wanted.has(Replan.Flag.OUTERMOST) ? brain.top : this).request(wanted);
    }

    final void request(Replan wanted) {
        if (active) {
            noteFlags(wanted);
            requestedIn = request == null ? brain.updates : requestedIn;
            request = request == null ? wanted : request.merge(wanted);
            brain.requests.request();
        }
    }

    /** Aborts the plan, and goes on to no other. */
    final void stop(String why) {
        active = false;
        request = null;
        waiting = null;
        cancelSearch();
        if (run != null) {
            run.abort(why);
        }
    }

    final void restart(LinkedNode newRoot) {
        stop("the brain was told to run " + newRoot.network());
        root = newRoot;
        active = true;
        retryAt = 0;
    }

    /** Replans as needed after the network of a tag has changed. */
    final void onAssigned(String tag, boolean replanUsers, boolean restartSearches) {
        boolean used = waiting != null
                ? new PlanRun(this, waiting).uses(tag)
                : run != null && run.isHealthy() && run.uses(tag);
        if (replanUsers && used) {
            request(Replan.NORMAL.evenIfNotLooping().freshPlan().because("the network for " + tag + " has changed"));
        }
        if (restartSearches && search != null) {
            request((search.adjusted == null ? Replan.NORMAL : Replan.ADJUST)
                    .restartSearch()
                    .because(reason));
        }
    }

    /** Acts on the urgent part of a request, and ends whatever is due to end. */
    final void processRequest() {
        steadyTask = null;
        Replan due = dueRequest();
        if (due != null) {
            boolean outranksSearch = search != null && search.adjusted != null && due.has(Replan.Flag.FROM_SCRATCH);
            if (due.has(Replan.Flag.RESTART_SEARCH) || outranksSearch) {
                cancelSearch();
            }
            if (due.has(Replan.Flag.ABORT_NOW) && run != null) {
                run.abort(due.reason);
            }
            request = search == null ? due : null;
        }
        PlanRun ending = run;
        Result result = ending == null ? null : ending.closeDue();
        if (search != null && search.adjusted != null && (ending == null || !ending.isHealthy())) {
            cancelSearch();
        }
        if (ending != null && result != null) {
            run = null;
            onPlanEnded(result);
            brain.listener.onPlanFinished(ending.plan, result, result == Result.SUCCEEDED ? "" : ending.reason);
        }
    }

    final List<RunningStep> runningSteps() {
        return run == null ? Collections.emptyList() : run.runningSteps();
    }

    /** Adds this executor and those of its running subplans, outermost first. */
    final List<PlanExecutor> collectInto(List<PlanExecutor> all) {
        all.add(this);
        for (RunningStep running : runningSteps()) {
            if (running.inner != null) {
                running.inner.collectInto(all);
            }
        }
        return all;
    }

    /** The number of steps and hooks in the plan and its running subplans. */
    final int countHooks() {
        int count = 0;
        for (PlanExecutor executor : collectInto(new ArrayList<>())) {
            for (RunningStep running : executor.runningSteps()) {
                count += 1 + running.hookCount();
            }
        }
        return count;
    }

    /** Forgets the plan without calling any hook. Steps that were kept stop working. */
    final void dropRun() {
        for (PlanExecutor executor : collectInto(new ArrayList<>())) {
            if (executor.run != null) {
                executor.run.isOver = true;
            }
        }
        run = null;
        steadyTask = null;
    }

    void save(PlanWriter writer) {
        StateWriter out = writer.out;
        out.putInt(root.id);
        out.putBoolean(active);
        out.putInt(request == null ? -1 : request.flags);
        out.putString(request == null ? "" : request.reason);
        out.putLong(requestedIn);
        out.putString(reason);
        out.putDouble(retryAt);
        out.putLong(startedIn);
        writer.putPlan(waiting);
        writer.putPlan(run == null ? null : run.plan);
        if (run != null) {
            run.save(writer);
        }
        writer.putSearch(search);
    }

    void restore(PlanReader reader) {
        StateReader in = reader.in;
        root = brain.domain().linkedNode(in.getInt());
        active = in.getBoolean();
        Replan saved = new Replan(in.getInt(), in.getString());
        request = saved.flags < 0 ? null : saved;
        requestedIn = in.getLong();
        reason = in.getString();
        retryAt = in.getDouble();
        startedIn = in.getLong();
        waiting = reader.getPlan();
        Plan running = reader.getPlan();
        run = running == null ? null : new PlanRun(this, running);
        if (run != null) {
            run.restore(reader);
        }
        search = reader.getSearch(this);
    }

    /** A plan to take in place of a search. */
    @Nullable
    Plan storedPlan() {
        return null;
    }

    /** Takes note of the flags of a request that concern subplans. */
    void noteFlags(Replan wanted) {}

    void onPlanEnded(Result result) {}

    /** Called when a search has ended, or a stored plan has been used in place of one. */
    void onSearchEnded(@Nullable Plan found, boolean wasAdjustment) {}

    void onPlanStarting() {}

    private void recheck(PlanRun running) {
        String rejection = running.isHealthy() ? running.findRejection() : null;
        if (rejection != null) {
            request(Replan.NORMAL.abortNow().because(rejection));
            brain.requests.process();
        }
    }

    private @Nullable Replan dueRequest() {
        return request == null || request.has(Replan.Flag.NEXT_UPDATE) ? null : request;
    }

    private void beginSearchIfDue() {
        Replan due = dueRequest();
        boolean idle = run == null && waiting == null;
        if (due == null && !(idle && Interval.isOver(retryAt - brain.time()))) {
            return;
        }
        request = due == null ? request : null;
        boolean adjusts = due != null && !due.has(Replan.Flag.FROM_SCRATCH) && !idle;
        Plan adjusted = adjusts && run != null && run.isHealthy() ? run.plan : null;
        Plan stored = storedPlan();
        reason = due == null ? "" : due.reason;
        if (adjusts && (adjusted == null || stored != null || !adjusted.mayChangeFrom(0))) {
            adopt(null, true);
        } else if (stored != null) {
            adopt(stored, false);
        } else {
            waiting = null;
            search = new Search(brain, this, root, new Values(brain.blackboard().values), adjusted, brain.isTracing());
        }
    }

    private void adopt(@Nullable Plan found, boolean wasAdjustment) {
        if (found != null || !wasAdjustment) {
            waiting = found;
            retryAt = found == null ? brain.time() + brain.domain().settings().retryDelay() : 0;
            if (run != null) {
                run.abort(reason);
            }
        }
        onSearchEnded(found, wasAdjustment);
    }

    private void start(Plan plan) {
        startedIn = brain.updates;
        PlanRun next = new PlanRun(this, plan);
        String rejection = next.findRejection();
        // The recheck's own callbacks may have stopped or paused the brain.
        if (waiting != plan || brain.requests.paused || dueRequest() != null) {
            next.isOver = true;
            return;
        }
        waiting = null;
        onPlanStarting();
        if (rejection != null) {
            next.isOver = true;
            onPlanEnded(Result.FAILED);
            brain.listener.onPlanDropped(plan, rejection);
            brain.requests.process();
            return;
        }
        run = next;
        brain.listener.onPlanStarted(plan);
        brain.requests.process();
        next.advance();
    }

    private void cancelSearch() {
        if (search != null) {
            search.cancelled = true;
            search = null;
        }
    }
}
