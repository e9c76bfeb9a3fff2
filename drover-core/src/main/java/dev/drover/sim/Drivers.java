package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.Crowd;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Hazard;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the maneuvers of a simulation. Those on the ground hand their wishes to the crowd, and the rest go to the {@link Airspace}. */
final class Drivers {
    final Arena arena;
    final List<Hazard> hazards = new ArrayList<>();

    private final Agents agents;
    private final Crowd crowd;
    private final Directory directory;
    private final Airspace airspace;
    private final Rng random;
    private final Map<Vec3, Integer> sharers = new HashMap<>();
    private final MutableVec2 swerve = new MutableVec2();

    /** Who thinks first: the one at whom the last step's budget ran out. */
    private int firstSlot;

    Drivers(Agents agents, Directory directory, Terrain terrain, double scale, Rng random) {
        this.agents = agents;
        this.directory = directory;
        this.random = random;
        crowd = agents.crowd;
        arena = new Arena(new CrowdGround(terrain, crowd), scale);
        airspace = new Airspace(agents, arena, terrain);
    }

    AgentId addFlyer(Kind kind, int team, Vec3 position) {
        Vec3 free = airspace.freePlace(kind, position);
        AgentId id = agents.roster.add();
        crowd.leaveOut(id.index());
        agents.setActor(id.index(), new Driver(id.index(), new Body(kind, team, free), arena, random.nextLong()));
        return id;
    }

    void order(int slot, Order order) {
        Driver driver = at(slot);
        if ((driver == null || driver.inCrowd) && order.isForCrowd(agents.kind(slot))) {
            agents.setActor(slot, null);
            if (order.destination != null) {
                crowd.send(slot, order.destination);
            } else {
                crowd.stop(slot, order.holds());
            }
            return;
        }
        if (driver == null) {
            Body body = new Body(agents.kind(slot), agents.team(slot), agents.position(slot));
            crowd.poses().copyTo(slot, body);
            crowd.stop(slot, false);
            driver = new Driver(slot, body, arena, random.nextLong());
            driver.inCrowd = true;
            agents.setActor(slot, driver);
        }
        driver.take(order.tactic(), directory, hazards);
    }

    /** NaN faces forward. */
    void face(int slot, double heading) {
        Driver driver = at(slot);
        if (driver != null && !driver.inCrowd) {
            driver.facing = heading;
        } else if (Double.isNaN(heading)) {
            crowd.faceForward(slot);
        } else {
            crowd.face(slot, heading);
        }
    }

    @Nullable
    Driver at(int slot) {
        return agents.actor(slot) instanceof Driver driver ? driver : null;
    }

    /** Before anyone moves. */
    void think(double dt, int work) {
        airspace.meetChanges();
        arena.allowWork(work);
        int start = firstSlot;
        for (int slot = agents.nextActor(start); slot >= 0; slot = agents.nextActor(slot + 1)) {
            think(slot, dt);
        }
        for (int slot = agents.nextActor(0); slot >= 0 && slot < start; slot = agents.nextActor(slot + 1)) {
            think(slot, dt);
        }
    }

    void fly(double dt) {
        airspace.move(dt);
    }

    /** After everyone has moved. */
    void conclude(Gunnery gunnery, double dt) {
        sharers.clear();
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            Driver driver = at(slot);
            if (driver == null) {
                continue;
            } else if (driver.inCrowd) {
                crowd.poses().copyTo(slot, driver.body);
            }
            if (driver.status == Status.HIDDEN) {
                driver.confirmHidden();
            }
            if (driver.watchForStall(dt)) {
                driver.gatherWith(sharersOf(driver), arena.scale());
            }
            report(driver);
            driver.fireIfReady(gunnery);
        }
    }

    void draw(DebugDraw draw) {
        for (int index = 0; index < hazards.size() && draw.wants(Ink.THREAT); index++) {
            Vec3 center = hazards.get(index).center();
            draw.circle(
                    Ink.THREAT,
                    center.x(),
                    center.y(),
                    center.z(),
                    hazards.get(index).radius());
        }
    }

    void save(StateWriter out) {
        Catalog<Kind> kinds = new Catalog<>();
        Catalog<Tactic> tactics = new Catalog<>();
        Catalog<Quarry> quarries = new Catalog<>();
        airspace.save(out);
        out.putInt(firstSlot);
        out.putInt(hazards.size());
        for (Hazard hazard : hazards) {
            Vec3 center = hazard.center();
            out.putEach(center.x(), center.y(), center.z(), hazard.radius(), hazard.severity());
        }
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            Driver driver = at(slot);
            if (driver != null) {
                out.putInt(slot);
                kinds.put(out, driver.body.kind(), Kind::save);
                out.putInt(driver.body.team());
                tactics.put(out, driver.tactic, (tactic, same) -> tactic.save(out, quarries));
                driver.save(out);
            }
        }
        out.putInt(-1);
    }

    void restore(StateReader in) {
        Catalog<Kind> kinds = new Catalog<>();
        Catalog<Tactic> tactics = new Catalog<>();
        Catalog<Quarry> quarries = new Catalog<>();
        airspace.restore(in);
        firstSlot = in.getInt();
        hazards.clear();
        for (int left = in.getInt(); left > 0; left--) {
            hazards.add(new Hazard(
                    new Vec3(in.getDouble(), in.getDouble(), in.getDouble()), in.getDouble(), in.getDouble()));
        }
        for (int slot = in.getInt(); slot >= 0; slot = in.getInt()) {
            Driver driver =
                    new Driver(slot, new Body(kinds.require(in, Kind::read), in.getInt(), new Vec3(0, 0, 0)), arena, 0);
            driver.restore(in, tactics.require(in, same -> Tactic.read(in, quarries)), directory, hazards);
            agents.setActor(slot, driver);
        }
    }

    private void think(int slot, double dt) {
        Driver driver = at(slot);
        if (driver == null) {
            return;
        }
        boolean hadWork = arena.hasWorkLeft();
        if (driver.inCrowd) {
            crowd.poses().copyTo(slot, driver.body);
            crowd.poses().swerve(slot, swerve);
            driver.maneuver.swerve(swerve.x(), swerve.y());
        }
        if (driver.inCrowd ? crowd.poses().isFacingSet(slot) : !Double.isNaN(driver.facing)) {
            driver.maneuver.keepFacing();
        }
        driver.think(dt);
        if (driver.inCrowd && driver.body.isAirborne()) {
            driver.inCrowd = false;
            crowd.withdraw(slot);
        } else if (driver.inCrowd && driver.wishesToRest() && driver.status != Status.MOVING) {
            crowd.letRest(slot, driver.status == Status.HOLDING);
        } else if (driver.inCrowd) {
            crowd.drive(slot, driver.body);
        }
        firstSlot = hadWork && !arena.hasWorkLeft() ? slot + 1 : firstSlot;
    }

    /** How many approach the same point, itself included. They are counted once a step, and only if somebody asks. */
    private int sharersOf(Driver driver) {
        if (sharers.isEmpty()) {
            for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
                Driver other = at(slot);
                Vec3 point = other == null ? null : other.fixedPoint();
                if (point != null) {
                    sharers.merge(point, 1, Integer::sum);
                }
            }
        }
        return sharers.getOrDefault(driver.fixedPoint(), 1);
    }

    private void report(Driver driver) {
        if (driver.status == driver.reported) {
            return;
        }
        int event = switch (driver.status) {
            case ARRIVED -> EventLog.ARRIVED;
            case UNREACHABLE -> EventLog.UNREACHABLE;
            case BLOCKED -> EventLog.BLOCKED;
            case HIDDEN -> EventLog.HIDDEN;
            case CORNERED -> EventLog.CORNERED;
            case MOVING -> driver.reported == Status.IDLE || driver.reported == Status.HOLDING ? -1 : EventLog.RESUMED;
            case IDLE, HOLDING -> -1;
        };
        driver.reported = driver.status;
        if (event >= 0) {
            agents.events.add(agents.roster.idAt(driver.slot), event);
        }
    }
}
