package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Require;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The agents that engage or follow, and what they share. */
public final class Pursuits {
    final TargetTrails trails;
    final AttackSlots attackSlots;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final ReviewPoses poses;
    private final IndexMap<PursuitHandler> byAgent = new IndexMap<>();

    /** The agents that have been removed since the last step. */
    private final BitSet removed = new BitSet();

    /** By pursuer: the index of its target, or -1. It spares a look at every handler after each removal. */
    private int[] targetOf = {};

    public Pursuits(SimulatedWorld world, AgentTable agents, AgentIndex agentIndex) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        poses = new ReviewPoses(world.space);
        trails = new TargetTrails(agents, agentIndex, world.terrain);
        attackSlots = new AttackSlots(agents, agentIndex, world.terrain, byAgent);
    }

    /** The sight may be infinite. The handler must be ended again, as that of {@link #follow} must. */
    public PursuitHandler engage(OrderContext context, Quarry target, double range, double sight) {
        return add(context, target, range, sight, true);
    }

    public PursuitHandler follow(OrderContext context, Quarry leader, double range) {
        return add(context, leader, range, Double.POSITIVE_INFINITY, false);
    }

    /** Null unless the agent engages or follows at the moment, which it also does in the fights of an attack-move. */
    public @Nullable PursuitHandler of(int agent) {
        return byAgent.get(agent);
    }

    /**
     * Whether the agent's nearest enemy is within sight, is seen, and can be got at. One that stands at
     * {@code outOfReach} cannot, unless it is in range.
     */
    public boolean findsFight(OrderContext context, double range, double sight, @Nullable Vec3 outOfReach) {
        Sighting self = poses.self;
        Sighting target = poses.target;
        agents.pose(context.agent, self);
        int enemy = agentIndex.nearestByGap(null, self, context.team(), context.agent, sight);
        if (enemy == PointGrid.NONE) {
            return false;
        }
        agents.pose(enemy, target);
        if (!poses.seesTarget()) {
            return false;
        }
        NavQueries nav = context.nav();
        if (poses.gap() <= poses.reachableRange(range)) {
            return true;
        } else if (outOfReach != null && agents.position(enemy).distanceTo(outOfReach) < 2 * target.radius()) {
            return false;
        } else if (nav == null) {
            return true;
        }
        ResolvedGoal goal = nav.resolve(context.position(), trails.pointAt(target.x(), target.y(), target.z()));
        if (goal == null) {
            return false;
        }
        Vec3 nearest = nav.standingAt(goal.destination());
        return SurfaceDistance.between(target, self.kind(), nearest.x(), nearest.y(), nearest.z())
                <= poses.reachableRange(range);
    }

    /** The agent is about to be removed. */
    public void noteRemoval(int agent) {
        removed.set(agent);
        attackSlots.noteOpening();
    }

    /** The agent has been moved, or is of another kind or team. */
    public void noteEdit(int agent) {
        PursuitHandler handler = byAgent.get(agent);
        if (handler != null) {
            handler.startOver();
        }
        attackSlots.noteOpening();
    }

    /** Sets the step's budget from the number of agents with orders, and names each whose target has been removed. */
    public void beginStep(int activeOrders, IntConsumer lostTarget) {
        attackSlots.beginStep(activeOrders);
        for (int agent = removed.isEmpty() ? -1 : byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            if (targetOf[agent] >= 0 && removed.get(targetOf[agent])) {
                lostTarget.accept(agent);
            }
        }
        removed.clear();
    }

    /** As before the first step. The handlers add themselves again as they are restored. */
    public void clear() {
        byAgent.clear();
        removed.clear();
        attackSlots.clear();
        trails.clear();
    }

    public void saveResume(StateWriter out) {
        out.putInts(removed.stream().toArray());
        attackSlots.save(out);
        out.label("trails");
        trails.save(out);
    }

    public void restoreResume(StateReader in) {
        clear();
        for (int agent : in.getInts()) {
            removed.set(Require.between("an index", agent, 0, IdPool.MAX_AGENTS));
        }
        attackSlots.restore(in);
        trails.restore(in);
    }

    void noteTarget(int agent, @Nullable AgentId target) {
        targetOf[agent] = target == null ? -1 : target.index();
    }

    void remove(int agent) {
        byAgent.set(agent, null);
    }

    private PursuitHandler add(OrderContext context, Quarry quarry, double range, double sight, boolean fights) {
        TargetSelector selector = new TargetSelector(context, agentIndex, trails, poses, quarry, sight);
        PursuitHandler handler = new PursuitHandler(this, new Pursuit(context, selector, poses, range, fights));
        if (targetOf.length <= context.agent) {
            targetOf = Arrays.copyOf(targetOf, context.agent + context.agent / 2 + 16);
        }
        noteTarget(context.agent, null);
        byAgent.set(context.agent, handler);
        return handler;
    }
}
