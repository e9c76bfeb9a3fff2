package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Teams;
import dev.drover.crowd.internal.Crowd;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.projectile.Weapon;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Reloads;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.sim.internal.orders.OrderFormat;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;

/** The agents that maneuvers steer, in both tiers of a save. */
public final class ManeuverFormat {
    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Crowd crowd;
    private final ManeuverAgents maneuvers;
    private final IndexMap<ManeuverAgent> byAgent;
    private final ManeuverSystem system;
    private final CrowdMotor crowdMotor;
    private final SweptMotor sweptMotor;
    private final Reloads reloads;

    ManeuverFormat(
            SimulatedWorld world,
            AgentTable agents,
            Crowd crowd,
            ManeuverAgents maneuvers,
            ManeuverSystem system,
            CrowdMotor crowdMotor,
            SweptMotor sweptMotor,
            Reloads reloads) {
        this.reloads = reloads;
        this.world = world;
        this.agents = agents;
        this.crowd = crowd;
        this.maneuvers = maneuvers;
        this.system = system;
        this.crowdMotor = crowdMotor;
        this.sweptMotor = sweptMotor;
        byAgent = maneuvers.byAgent;
    }

    public void save(StateWriter out) {
        ValuePool<Kind> kinds = new ValuePool<>();
        ValuePool<OrderSpec> orders = new ValuePool<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            ManeuverAgent maneuvering = byAgent.require(agent);
            out.label(agent, "kind and order");
            record.begin()
                    .integer("agent", agent)
                    .integer("kind", kinds.numberOf(maneuvering.body.kind()))
                    .integer("team", maneuvering.body.team());
            if (maneuvering.spec != null) {
                record.integer("order", orders.numberOf(maneuvering.spec.order()));
            }
            maneuvering.save(record);
            record.end();
        }
        out.label(Difference.NO_AGENT, "kinds");
        record.end().list("kinds", kinds.values, Kind::save);
        record.label("orders").list("orders", orders.values, OrderFormat::save).end();
    }

    /** Each finds its way anew. All are the swept motor's until {@link #joinCrowd} or {@link #restoreResume}. */
    public void restore(StateReader in) {
        byAgent.clear();
        system.firstAgent = 0;
        sweptMotor.expectTerrainChanges();
        SavedRecord saved = in.getRecord();
        List<Kind> kinds = saved.list("kinds", Kind::read);
        List<OrderSpec> orders = saved.list("orders", OrderFormat::read);
        for (SavedRecord each : saved.list("agents")) {
            int agent = agents.claim(each.integer("agent"), sweptMotor);
            Body body =
                    new Body(each.itemOf("kind", kinds), each.integer("team", 0, Teams.COUNT - 1), new Vec3(0, 0, 0));
            body.restore(each.reader("body"));
            ManeuverAgent maneuvering = new ManeuverAgent(agent, body, maneuvers.arena, maneuvers.context, new Rng(0));
            if (each.has("order")) {
                ManeuverSpec spec = ManeuverSpec.of(each.itemOf("order", orders));
                if (spec == null) {
                    throw new BadStateException("the order of agent " + agent + " is no maneuver");
                }
                maneuvers.start(maneuvering, spec);
            }
            maneuvering.restore(each);
            Weapon weapon = maneuvering.weapon();
            if (weapon != null && each.has("reloadLeft")) {
                // Version 1 keeps the reload of a chase here.
                reloads.setSecondsLeft(agent, weapon, each.number("reloadLeft", 0, 1e9));
            }
            byAgent.set(agent, maneuvering);
        }
    }

    /** It follows the rebuilding of the crowd. Throws unless every agent has one body, which can live in this world. */
    public void joinCrowd() {
        for (int agent = 0; agent < agents.ids.indexLimit(); agent++) {
            boolean inCrowd = crowd.contains(agent);
            if (byAgent.get(agent) != null) {
                assignMotor(agent);
                check(byAgent.require(agent));
            } else if (agents.ids.isAlive(agent)
                    && inCrowd != agents.motor(agent).equals(crowdMotor)) {
                throw new BadStateException("agent " + agent + " has " + (inCrowd ? "two bodies" : "no body"));
            }
            if (inCrowd && !world.hasTerrain) {
                throw new BadStateException("there is a crowd, but no terrain");
            }
        }
    }

    public void saveResume(StateWriter out) {
        sweptMotor.saveResume(out);
        out.putInt(system.firstAgent);
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            out.label(agent, "goal");
            byAgent.require(agent).saveResume(out);
        }
    }

    /** The durable tier and the crowd must be restored first. */
    public void restoreResume(StateReader in) {
        sweptMotor.restoreResume(in);
        system.firstAgent = Require.between("an index", in.getInt(), 0, IdPool.MAX_AGENTS);
        for (int agent = byAgent.next(0); agent >= 0; agent = byAgent.next(agent + 1)) {
            assignMotor(agent);
            byAgent.require(agent).restoreResume(in);
        }
    }

    private void assignMotor(int agent) {
        agents.assign(agent, crowd.contains(agent) ? crowdMotor : sweptMotor);
    }

    private void check(ManeuverAgent maneuvering) {
        int agent = maneuvering.agent;
        Body body = maneuvering.body;
        Locomotion locomotion = body.kind().locomotion();
        if (locomotion == Locomotion.RUNNER
                || !body.kind().equals(agents.kind(agent))
                || body.team() != agents.team(agent)) {
            throw new BadStateException("the maneuver of agent " + agent + " is of another kind or team");
        }
        if (world.hasTerrain && locomotion != Locomotion.FLYER) {
            // The body may land, so the crowd must be able to take it.
            crowd.requireSupports(body.kind());
        }
        if (world.hasTerrain) {
            body.setPosition(
                    Numbers.clamp(body.x(), world.bounds.x0(), world.bounds.x1()),
                    Numbers.clamp(body.y(), world.bounds.y0(), world.bounds.y1()),
                    body.z());
        }
    }
}
