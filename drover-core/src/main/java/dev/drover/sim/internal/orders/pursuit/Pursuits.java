package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.body.internal.IdPool;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Require;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.targets.FightTerms;
import dev.drover.sim.internal.orders.targets.FightTerms.Purpose;
import dev.drover.sim.internal.orders.targets.SharedTargeting;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The agents that engage or follow, and what they share. */
public final class Pursuits {
    /** In ticks: how often it looks whether the body before a pursuer in a throng has set off. */
    private static final int POLL = 8;

    /** As a share of its top speed. */
    private static final double JOSTLED = 0.05;

    final SharedTargeting targeting;
    final SurveyCache surveys;
    final SlotChanges slotChanges;
    final SlotRules slotRules;
    final AttackSlots attackSlots;
    final FarSlots farSlots;
    final AirPositions airPositions;
    final Sidestep sidestep;

    private final AgentTable agents;
    final IndexMap<PursuitHandler> byAgent = new IndexMap<>();

    /** The agents that have been removed or edited since the last step. */
    private final BitSet changed = new BitSet();

    /** By pursuer: the index of its target, or -1. It spares a look at every handler after each removal. */
    private int[] targetOf = {};

    /** By pursuer: the index of the body that it waits behind in a throng, or -1. */
    private int[] throngedBehind = {};

    /** Working memory that no review uses. */
    private final Sighting attacker = new Sighting();

    private final Sighting target = new Sighting();

    public Pursuits(SimulatedWorld world, AgentTable agents, AgentIndex agentIndex) {
        this.agents = agents;
        targeting = new SharedTargeting(world, agents, agentIndex);
        surveys = new SurveyCache(world.terrain);
        slotChanges = new SlotChanges(world.terrain);
        slotRules = new SlotRules(agents, agentIndex, byAgent);
        attackSlots = new AttackSlots(agents, agentIndex, world.terrain, slotRules, targeting.search);
        sidestep = new Sidestep(agents, agentIndex);
        airPositions = new AirPositions(world.space, agentIndex);
        farSlots = new FarSlots(agents, agentIndex, slotRules);
    }

    /** The handler must be ended again, as that of {@link #follow} must. */
    public PursuitHandler engage(OrderContext context, Quarry quarry, Targeting ordered) {
        return add(new FightTerms(context, Purpose.ENGAGES, ordered), quarry);
    }

    public PursuitHandler follow(OrderContext context, Quarry leader, double range) {
        return add(new FightTerms(context, Purpose.FOLLOWS, Targeting.DEFAULTS.withRange(range)), leader);
    }

    /** Null unless the agent engages or follows at the moment, which it also does in the fights of an attack-move. */
    public @Nullable PursuitHandler of(int agent) {
        return byAgent.get(agent);
    }

    /** The agent is about to be removed. */
    public void noteRemoval(int agent) {
        changed.set(agent);
        slotChanges.noteOpening();
    }

    /** The agent has been moved, or is of another kind or team. */
    public void noteEdit(int agent) {
        PursuitHandler handler = byAgent.get(agent);
        if (handler != null) {
            handler.startOver();
        }
        changed.set(agent);
        slotChanges.noteOpening();
    }

    /**
     * Sets the step's budgets from the number of agents with orders. It names each pursuer that cannot wait for its
     * review, since its target has been removed or edited, or that or the body before it has set off.
     */
    public void beginStep(long tick, int activeOrders, IntConsumer makeDue) {
        slotRules.budget.refill(activeOrders);
        boolean terrainChanged = slotChanges.noteTerrain();
        surveys.beginStep(terrainChanged);
        farSlots.beginStep();
        for (int agent = changed.isEmpty() ? -1 : byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            if (targetOf[agent] >= 0 && changed.get(targetOf[agent])) {
                makeDue.accept(agent);
            }
        }
        changed.clear();
        for (int agent = (int) (tick % POLL); agent < throngedBehind.length; agent += POLL) {
            int before = throngedBehind[agent];
            if (before >= 0
                    && (before >= agents.ids.indexLimit()
                            || !agents.ids.isAlive(before)
                            || agents.motor(before).status(before) == Status.MOVING)) {
                makeDue.accept(agent);
            }
        }
        for (int agent = agents.attacking.nextSetBit(0); agent >= 0; agent = agents.attacking.nextSetBit(agent + 1)) {
            if (terrainChanged || hasTargetSetOff(byAgent.require(agent))) {
                makeDue.accept(agent);
            }
        }
    }

    /** Whether this step's searches for slots have yet to use up what is not kept for urgent ones. */
    public boolean hasWorkLeft() {
        return slotRules.budget.hasWorkLeft(false);
    }

    /** As before the first step. The handlers add themselves again as they are restored. */
    public void clear() {
        byAgent.clear();
        Arrays.fill(throngedBehind, -1);
        agents.attacking.clear();
        changed.clear();
        slotChanges.clear();
        farSlots.clear();
        surveys.clear();
        targeting.trails.clear();
    }

    public void saveResume(StateWriter out) {
        out.putInts(changed.stream().toArray());
        slotChanges.save(out);
        surveys.save(out);
        out.label("trails");
        targeting.trails.save(out);
    }

    public void restoreResume(StateReader in) {
        clear();
        for (int agent : in.getInts()) {
            changed.set(Require.between("an index", agent, 0, IdPool.MAX_AGENTS));
        }
        slotChanges.restore(in);
        surveys.restore(in);
        targeting.trails.restore(in);
    }

    /** A body that is only jostled stands. */
    static boolean stands(Sighting body) {
        Kind kind = body.kind();
        return kind == null || body.speed() < JOSTLED * kind.speed();
    }

    /** It may be asked at any time. */
    boolean canHitNow(Pursuit pursuit) {
        agents.pose(pursuit.context.agent, attacker);
        return pursuit.selector.poseOfTarget(attacker.x(), attacker.y(), attacker.eyeZ(), target)
                && pursuit.selector.isTargetOfQuarry()
                && pursuit.canHitFrom(attacker.x(), attacker.y(), attacker.z(), target);
    }

    void noteTarget(int agent, @Nullable AgentId its) {
        targetOf[agent] = its == null ? -1 : its.index();
    }

    /** Null unless the pursuer waits in a throng. */
    void noteThrongedBehind(int agent, @Nullable AgentId before) {
        throngedBehind[agent] = before == null ? -1 : before.index();
    }

    boolean isThronged(int agent) {
        return throngedBehind[agent] >= 0;
    }

    void remove(int agent) {
        throngedBehind[agent] = -1;
        byAgent.set(agent, null);
    }

    PursuitHandler add(FightTerms terms, Quarry quarry) {
        int agent = terms.context.agent;
        PursuitHandler handler = new PursuitHandler(this, new Pursuit(terms, targeting, quarry));
        if (targetOf.length <= agent) {
            int known = targetOf.length;
            targetOf = Arrays.copyOf(targetOf, agent + agent / 2 + 16);
            throngedBehind = Arrays.copyOf(throngedBehind, targetOf.length);
            Arrays.fill(throngedBehind, known, throngedBehind.length, -1);
        }
        noteTarget(agent, null);
        byAgent.set(agent, handler);
        return handler;
    }

    private boolean hasTargetSetOff(PursuitHandler handler) {
        AgentId its = handler.expectsTargetToStand() ? handler.target() : null;
        if (its != null) {
            agents.pose(its.index(), target);
        }
        return its != null && !stands(target);
    }
}
