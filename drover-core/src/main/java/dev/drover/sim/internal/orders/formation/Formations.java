package dev.drover.sim.internal.orders.formation;

import dev.drover.body.AgentId;
import dev.drover.debug.DebugDraw;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The groups that march in formation. Agents whose orders are equal, members and all, are one group. */
public final class Formations {
    public final CoveredPoints coveredPoints;

    private final Map<Order, FormationGroup> groups = new LinkedHashMap<>();
    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Clock clock;
    private final Terrain terrain;
    private final double scale;

    public Formations(AgentTable agents, AgentIndex agentIndex, Clock clock, Terrain terrain, double scale) {
        this.terrain = terrain;
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.clock = clock;
        this.scale = scale;
        coveredPoints = new CoveredPoints(agents, terrain);
    }

    /** The order as those who get it in one call carry it out: a move in formation has them as its members. */
    public static Order givenTo(Collection<AgentId> some, Order order) {
        return order.spec() instanceof FormationOrder march
                ? Order.of(new FormationOrder(
                        march.destination(),
                        march.formation(),
                        new ArrayList<>(new LinkedHashSet<>(some)),
                        march.targeting()))
                : order;
    }

    /**
     * Those who are to march together. That is all of them, unless the terrain lets only some sizes or movement classes
     * get to a formation's point. The others then form a group of their own, so that neither holds up the other.
     */
    public List<Collection<AgentId>> partiesFor(Collection<AgentId> some, Order order) {
        if (!(order.spec() instanceof FormationOrder march)
                || some.stream().map(this::navOf).distinct().count() < 2) {
            return List.of(some);
        }
        List<AgentId> arriving = new ArrayList<>();
        List<AgentId> stranded = new ArrayList<>();
        some.forEach(member -> (canReach(member, march) ? arriving : stranded).add(member));
        return arriving.isEmpty() || stranded.isEmpty() ? List.of(some) : List.of(arriving, stranded);
    }

    /** Whether the terrain leaves the agent a way to the march's point. One that has no routes is taken to have one. */
    public boolean canReach(AgentId agent, FormationOrder march) {
        NavQueries nav = navOf(agent);
        return nav == null || nav.canReach(agents.position(agent.index()), march.destination());
    }

    private @Nullable NavQueries navOf(AgentId agent) {
        return agents.motor(agent.index()).nav(agent.index());
    }

    /** Throws for a saved move in formation that does not have the agent as a member. */
    public static void requireMember(Order order, AgentId agent) {
        if (order.spec() instanceof FormationOrder march && FormationPlan.memberNumber(march, agent) < 0) {
            throw new BadStateException("agent " + agent.index() + " is no member of its formation");
        }
    }

    /** A handler for the agent's present order, which is this one. The first member to start it plans for the group. */
    public FormationHandler join(OrderContext context, FormationOrder march) {
        Order order = agents.orders.get(context.agent);
        FormationGroup group = groups.computeIfAbsent(
                order,
                fresh -> new FormationGroup(
                        march, FormationPlan.of(march, agents, terrain, scale), terrain, clock.seconds));
        return new FormationHandler(
                context, agentIndex, group, coveredPoints, () -> groups.remove(Order.of(group.order)));
    }

    /**
     * Sends a group that is on the march to the order's point, if that is all the order changes and the way bends only
     * a little. See {@link MovingPoint}. If it returns true, the caller must make the order the present one of each
     * member.
     */
    public boolean tryRedirect(Order order) {
        if (!(order.spec() instanceof FormationOrder march) || march.members().isEmpty() || groups.containsKey(order)) {
            return false;
        }
        Order before = agents.orders.get(march.members().get(0).index());
        FormationGroup group = groups.get(before);
        if (group == null || !group.movingPoint.tryTake(march, clock.seconds)) {
            return false;
        }
        groups.remove(before);
        groups.put(order, group);
        return true;
    }

    public void draw(DebugDraw draw) {
        groups.values().forEach(group -> group.draw(draw));
    }

    /** Adds the list of the durable tier to the open record. */
    public void save(RecordWriter record, StateWriter out, ValuePool<Order> orders) {
        record.beginList("formations");
        groups.forEach((order, group) -> {
            group.save(record.begin().integer("order", orders.numberOf(order)), out);
            record.end();
        });
        record.end();
    }

    /** Call {@link #dropDeserted} once the handlers are restored too. */
    public void restore(SavedRecord saved, List<Order> orders) {
        groups.clear();
        coveredPoints.clear();
        for (SavedRecord each : saved.list("formations")) {
            Order order = agents.orders.intern(each.itemOf("order", orders));
            groups.put(order, FormationGroup.read(order, each, terrain, clock.seconds));
        }
    }

    public void dropDeserted() {
        groups.values().removeIf(FormationGroup::isDeserted);
    }

    /** A group's order is the present order of each agent that has joined it, so one of those stands for it. */
    public void saveResume(StateWriter out) {
        out.putList(groups.values(), (group, same) -> {
            out.putInt(group.anyAgent());
            group.saveResume(out);
        });
        coveredPoints.saveResume(out);
    }

    public void restoreResume(StateReader in) {
        groups.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Order order = agents.orders.get(agents.ids.requireAlive(in.getInt()));
            groups.put(order, FormationGroup.readResume(order, in, terrain));
        }
        coveredPoints.restoreResume(in);
    }
}
