package dev.drover.htn;

import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The planner and executor of one agent. Call {@link #update} each tick, and write what the agent perceives to its
 * {@link #blackboard}. One thread may drive it at a time. Any method but {@code update}, {@code save} and
 * {@code restore} may be called from its callbacks, and then takes effect as that callback returns.
 */
public final class Brain {
    final Rng random;
    final PendingRequests requests = new PendingRequests(this);

    final PlanExecutor top;
    BrainListener listener = Listeners.NONE;
    long updates;

    /** What the searches of this update may still spend. */
    int expansionsLeft;

    private final Domain domain;
    private final @Nullable Object host;
    private final Blackboard blackboard;
    private @Nullable PersistentState persistent;
    private @Nullable RecheckState recheckState;
    private double time;
    private long tickets;
    private boolean tracing;

    /** The brain runs the domain's root from its first update, and draws only on {@code random}. */
    public Brain(Domain domain, Rng random) {
        this(domain, random, null);
    }

    /** {@code host} is the game's object for this agent, which nodes reach through {@link Step#host}. */
    public Brain(Domain domain, Rng random, @Nullable Object host) {
        this.domain = domain;
        this.random = random;
        this.host = host;
        blackboard = new Blackboard(this, domain.keys());
        top = new PlanExecutor(this, domain.rootOf(domain.root()));
    }

    public Domain domain() {
        return domain;
    }

    public Blackboard blackboard() {
        return blackboard;
    }

    /** The agent's random generator. Any other source of chance makes runs unrepeatable. */
    public Rng random() {
        return random;
    }

    @Nullable
    Object host() {
        return host;
    }

    /** Listeners are told in the order in which they were added. With none, errors are printed. */
    public void addListener(BrainListener added) {
        List<BrainListener> all = Listeners.in(listener);
        all.add(Objects.requireNonNull(added, "listener"));
        listener = Listeners.join(all);
    }

    public void removeListener(BrainListener removed) {
        List<BrainListener> all = Listeners.in(listener);
        all.remove(removed);
        listener = Listeners.join(all);
    }

    /** Makes each search record a trace for {@link BrainListener#onSearchFinished}. That is many times slower. */
    public void setTracing(boolean on) {
        tracing = on;
    }

    public boolean isTracing() {
        return tracing;
    }

    /** The seconds for which the brain has been updated, without those for which it was paused. */
    public double time() {
        return time;
    }

    /** Rechecks the plan, ticks its scopes and tasks, starts the next ones, and searches if a plan is needed. */
    public void update(double dt) {
        Require.notNegative("dt", dt);
        requireIdle("updated");
        expansionsLeft = domain.settings().expansionsPerUpdate();
        if (requests.paused) {
            return;
        }
        requests.busy = true;
        try {
            time += dt;
            updates++;
            top.update(dt);
        } catch (Exception thrown) {
            requests.recover(thrown);
        } finally {
            requests.busy = false;
        }
    }

    /** The work that searches did in the last update. */
    public int expansions() {
        return updates == 0 ? 0 : domain.settings().expansionsPerUpdate() - expansionsLeft;
    }

    /** Searches for the best plan from the blackboard as it is, without running it. */
    public SearchResult plan() {
        return searchAside(false);
    }

    /** As {@link #plan}, with a {@linkplain SearchResult#trace trace}. */
    public SearchResult explain() {
        return searchAside(true);
    }

    /** The plan that is running or being aborted. */
    public Optional<Plan> currentPlan() {
        return Optional.ofNullable(top.run == null ? null : top.run.plan);
    }

    /** The steps of the running and aborting tasks, in subplans too. A game can report results through them. */
    public List<Step> runningTasks() {
        List<Step> tasks = new ArrayList<>();
        for (PlanExecutor executor : executors()) {
            for (RunningStep running : executor.runningSteps()) {
                RunningHook task = running.task();
                if (task != null && running.hasStartedTask()) {
                    tasks.add(task);
                }
            }
        }
        return tasks;
    }

    /** Asks for a new top plan. It is ignored after a stop. */
    public void replan(Replan request) {
        top.request(request);
    }

    /** Aborts the plan, and plans from this network from now on. It also starts a brain that has stopped. */
    public void run(String network) {
        top.restart(domain.rootOf(network));
        requests.request();
    }

    /** Aborts the plan and stops planning. Unless the stop is forced, update the brain until it is not running. */
    public void stop(boolean force) {
        top.stop("the brain was stopped");
        requests.forcing |= force;
        requests.request();
    }

    /** True between plans too, and after a stop for as long as a task is still aborting. */
    public boolean isRunning() {
        return top.isActive() || top.run != null;
    }

    /** Until {@link #resume}, nothing ticks, starts or aborts, the brain's clock stands still, and requests wait. */
    public void pause() {
        requests.paused = true;
    }

    public void resume() {
        requests.paused = false;
        for (PlanExecutor executor : executors()) {
            if (executor.run != null) {
                executor.run.mayAdvance = true;
            }
        }
        requests.request();
    }

    public boolean isPaused() {
        return requests.paused;
    }

    /** Assigns a network, or none, to a tag. Plans that use the tag are replanned, and searches restart. */
    public void assign(String tag, @Nullable String network) {
        assign(tag, network, true, true);
    }

    public void assign(String tag, @Nullable String network, boolean replanUsers, boolean restartSearches) {
        if (Objects.equals(network, assigned(tag))) {
            return;
        } else if (network == null) {
            persistent().networks.remove(tag);
        } else {
            persistent().networks.put(tag, domain.rootOf(network).network());
        }
        requests.guard(() -> {
            for (PlanExecutor executor : executors()) {
                executor.onAssigned(tag, replanUsers, restartSearches);
            }
        });
    }

    @Nullable
    String assigned(String tag) {
        return persistent().networks.get(tag);
    }

    /**
     * Answers a task that {@linkplain Step#await awaits}: {@code proposals} does what its {@link Task#propose} could
     * not. The search goes on in the next update. Returns false, and does nothing, if that search has been discarded.
     */
    public boolean answer(long ticket, Consumer<Step> proposals) {
        for (PlanExecutor executor : executors()) {
            Search search = executor.search;
            if (search != null && search.ticket == ticket && ticket != 0) {
                requests.guard(() -> search.expander.answer(proposals));
                return true;
            }
        }
        return false;
    }

    /** The locks of the cooldown decorator. */
    public Locks cooldowns() {
        return persistent().cooldowns;
    }

    /** The locks of the once decorator. */
    public Locks onces() {
        return persistent().onces;
    }

    /** Saves the brain and its generator, even in mid-plan or mid-search. Listeners and the host are not saved. */
    public void save(StateWriter out) {
        requireIdle("saved");
        out.putLong(domain.shape);
        out.putDouble(time);
        out.putLong(updates);
        out.putLong(tickets);
        out.putBoolean(requests.paused);
        out.putBoolean(requests.forcing);
        random.save(out);
        out.label("blackboard");
        blackboard.save(out);
        out.label("plan");
        persistent().save(out);
        top.save(new PlanWriter(out));
    }

    /** Restores what a brain of the same domain saved. No hook runs, and steps that the game kept stop working. */
    public void restore(StateReader in) {
        requireIdle("restored");
        if (in.getLong() != domain.shape) {
            throw new IllegalArgumentException("this state was saved by a brain with other networks or keys");
        }
        top.dropRun();
        time = Require.notNegative("a brain's time", in.getDouble());
        updates = in.getLong();
        tickets = in.getLong();
        requests.paused = in.getBoolean();
        requests.forcing = in.getBoolean();
        random.restore(in);
        blackboard.restore(in);
        persistent().restore(in);
        top.restore(new PlanReader(this, in));
    }

    /** Made on first use, since many agents need none. */
    PersistentState persistent() {
        if (persistent == null) {
            persistent = new PersistentState(this);
        }
        return persistent;
    }

    /** Made on first use too. */
    RecheckState recheckState() {
        if (recheckState == null) {
            recheckState = new RecheckState(blackboard.values);
        }
        return recheckState;
    }

    long nextTicket() {
        return ++tickets;
    }

    void warn(LinkedNode where, String problem) {
        listener.onWarning(where.path() + ": " + problem);
    }

    private List<PlanExecutor> executors() {
        return top.collectInto(new ArrayList<>());
    }

    private SearchResult searchAside(boolean traced) {
        Search search = new Search(this, null, top.root, new Values(blackboard.values), null, traced);
        SearchResult result = search.advance(Integer.MAX_VALUE);
        return result != null ? result : search.finish(null, SearchResult.SearchOutcome.UNANSWERED);
    }

    private void requireIdle(String done) {
        if (requests.busy) {
            throw new IllegalStateException("a brain cannot be " + done + " from one of its own callbacks");
        }
    }
}
