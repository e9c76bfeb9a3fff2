package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.OrderSpec.EngageOrder;
import dev.drover.sim.OrderSpec.GuardOrder;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the bodies that have been put away. It takes every order, and moves nobody. */
public final class AwayMotor extends GoalMotor {
    /** A body that only keeps its pose. */
    private record StoredBody(Body body) implements GoalSeeker {
        @Override
        public Status status() {
            return Status.AWAY;
        }

        @Override
        public @Nullable MoveGoal goal() {
            return null;
        }

        @Override
        public MoveGoal seekGoal() {
            return new MoveGoal();
        }

        @Override
        public void stand(Status status) {}

        @Override
        public void setStunned(boolean stunned) {}

        /** No waypoint counts as passed while this is not known. */
        @Override
        public double costLeft() {
            return Double.NaN;
        }
    }

    /** No way starts inside a transport. */
    private record NoWays(ThinkingBudget budget) implements Wayfinder {
        @Override
        public @Nullable PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
            return null;
        }

        @Override
        public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
            return null;
        }
    }

    private final AgentTable agents;
    private final Consumer<Kind> requireSupported;
    private final Wayfinder wayfinder;
    private final IndexMap<StoredBody> bodies = new IndexMap<>();

    /** {@code requireSupported} throws for a kind that could not be brought out. */
    AwayMotor(AgentTable agents, double scale, ThinkingBudget budget, Consumer<Kind> requireSupported) {
        super(scale);
        this.agents = agents;
        this.requireSupported = requireSupported;
        wayfinder = new NoWays(budget);
    }

    void add(int agent, Body body) {
        bodies.set(agent, new StoredBody(body));
        agents.assign(agent, this);
    }

    @Override
    GoalSeeker seeker(int agent) {
        return bodies.require(agent);
    }

    @Override
    int next(int agent) {
        return bodies.next(agent);
    }

    @Override
    public boolean isInWorld() {
        return false;
    }

    @Override
    public OrderSpec adapt(int agent, OrderSpec order) {
        return Refusals.requireNot(ControlsOrder.class, order, this, agent);
    }

    /** Only a fight on the spot can be carried out. Any other order waits until the agent is brought out. */
    @Override
    public boolean tryStart(int agent, OrderSpec order) {
        return !(order instanceof EngageOrder || order instanceof GuardOrder);
    }

    @Override
    public void turnWhileIdle(int agent, double heading) {
        body(agent).setFacing(heading, 0);
    }

    @Override
    public void face(int agent, double heading) {
        if (!Double.isNaN(heading)) {
            turnWhileIdle(agent, heading);
        }
    }

    @Override
    public void teleport(int agent, Vec3 position) {
        setPosition(agent, position.x(), position.y(), position.z());
    }

    @Override
    public void setPosition(int agent, double x, double y, double z) {
        body(agent).setPosition(x, y, z);
    }

    @Override
    public void setVelocity(int agent, double x, double y) {}

    @Override
    public void shove(int agent, double dx, double dy) {}

    @Override
    public void change(int agent, Kind kind, int team) {
        requireSupported.accept(kind);
        Body changed = new Body(kind, team, position(agent));
        changed.setFacing(heading(agent), 0);
        add(agent, changed);
    }

    @Override
    public void remove(int agent) {
        bodies.set(agent, null);
    }

    @Override
    public Wayfinder wayfinder() {
        return wayfinder;
    }

    @Override
    public void drawReasons(int agent, DebugDraw draw) {}

    public void save(StateWriter out) {
        ValuePool<Kind> kinds = new ValuePool<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            out.label(agent, "put away");
            record.begin()
                    .integer("agent", agent)
                    .integer("kind", kinds.numberOf(kind(agent)))
                    .integer("team", team(agent))
                    .point("position", position(agent))
                    .number("heading", heading(agent))
                    .end();
        }
        out.label(Difference.NO_AGENT, "kinds");
        record.end().list("kinds", kinds.values, Kind::save).end();
    }

    public void restore(StateReader in) {
        bodies.clear();
        SavedRecord saved = in.getRecord();
        List<Kind> kinds = saved.list("kinds", Kind::read);
        kinds.forEach(requireSupported);
        for (SavedRecord each : saved.list("agents")) {
            Body body = new Body(
                    each.itemOf("kind", kinds), each.integer("team", 0, Teams.COUNT - 1), each.vec3("position"));
            body.setFacing(each.bounded("heading"), 0);
            add(agents.claim(each.integer("agent"), this), body);
        }
    }
}
