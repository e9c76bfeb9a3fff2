package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;

/** The agents that maneuvers steer, in the durable tier of a save. */
final class DriverFormat {
    private final Agents agents;
    private final Directory directory;
    private final Drivers drivers;

    DriverFormat(Agents agents, Directory directory, Drivers drivers) {
        this.agents = agents;
        this.directory = directory;
        this.drivers = drivers;
    }

    void save(StateWriter out) {
        Catalog<Kind> kinds = new Catalog<>();
        Catalog<Tactic> tactics = new Catalog<>();
        RecordWriter record = out.beginRecord().beginList("agents");
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Driver driver) {
                out.label(slot, "kind and order");
                record.begin()
                        .integer("agent", slot)
                        .integer("kind", kinds.numberOf(driver.body.kind()))
                        .integer("team", driver.body.team());
                if (driver.tactic != null) {
                    record.integer("order", tactics.numberOf(driver.tactic));
                }
                driver.save(record);
                record.end();
            }
        }
        out.label(Difference.NO_AGENT, "kinds");
        record.end().list("kinds", kinds.values, Kind::save);
        record.label("orders")
                .list("orders", tactics.values, (tactic, same) -> OrderFormat.save(tactic, List.of(), out))
                .end();
    }

    /** Each finds its way anew. Call {@link #joinCrowd} once the crowd is restored too. */
    void restore(StateReader in) {
        drivers.clear();
        SavedRecord saved = in.getRecord();
        List<Kind> kinds = saved.list("kinds", Kind::read);
        List<Order> orders = saved.list("orders", Order::read);
        for (SavedRecord each : saved.list("agents")) {
            int slot = agents.requireWithoutActor(each.integer("agent"));
            Body body =
                    new Body(each.itemOf("kind", kinds), each.integer("team", 0, Teams.COUNT - 1), new Vec3(0, 0, 0));
            body.restore(each.reader("body"));
            Driver driver = new Driver(slot, body, drivers.arena, new Rng(0));
            if (each.has("order")) {
                if (!(each.itemOf("order", orders).spec instanceof Tactic tactic)) {
                    throw new BadStateException("the order of agent " + slot + " is no maneuver");
                }
                driver.take(tactic, directory, drivers.hazards);
            }
            driver.restore(each);
            agents.setActor(slot, driver);
        }
    }

    /** Throws unless every agent has one body, which can live in this world. */
    void joinCrowd() {
        for (int slot = 0; slot < agents.roster.slots(); slot++) {
            boolean inCrowd = agents.crowd.contains(slot);
            if (agents.actor(slot) instanceof Driver driver) {
                driver.inCrowd = inCrowd;
                check(driver);
            } else if (agents.roster.isAlive(slot) && inCrowd == (agents.actor(slot) != null)) {
                throw new BadStateException("agent " + slot + " has " + (inCrowd ? "two bodies" : "no body"));
            }
            if (inCrowd && !agents.hasTerrain) {
                throw new BadStateException("there is a crowd, but no terrain");
            }
        }
    }

    private void check(Driver driver) {
        Body body = driver.body;
        Locomotion locomotion = body.kind().locomotion();
        if (locomotion == Locomotion.RUNNER
                || (driver.inCrowd
                        && (!body.kind().equals(agents.kind(driver.slot))
                                || body.team() != agents.team(driver.slot)))) {
            throw new BadStateException("the maneuver of agent " + driver.slot + " is of another kind or team");
        }
        if (agents.hasTerrain && locomotion != Locomotion.FLYER) {
            // It may land, so the crowd must be able to take it.
            agents.crowd.lattice(body.kind());
        }
        if (agents.hasTerrain) {
            body.setPosition(
                    Numbers.clamp(body.x(), 0, agents.map.x1()), Numbers.clamp(body.y(), 0, agents.map.y1()), body.z());
        }
    }
}
