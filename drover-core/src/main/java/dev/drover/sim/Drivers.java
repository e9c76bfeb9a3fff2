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
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Hazard;
import dev.drover.nav.Destination;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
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
    private final Hit hit = new Hit();
    private final MutableVec2 swerve = new MutableVec2();

    /** Who thinks first: the one at whom the last step's budget ran out. */
    private int firstSlot;

    Drivers(Agents agents, Directory directory, Terrain terrain, double scale, Rng random) {
        this.agents = agents;
        this.directory = directory;
        this.random = random;
        crowd = agents.crowd;
        arena = new Arena(agents.hasTerrain ? new CrowdGround(terrain, crowd) : agents.space, scale);
        airspace = new Airspace(agents, arena, terrain);
    }

    AgentId addOutsideCrowd(Kind kind, int team, Vec3 position) {
        Vec3 free = airspace.freePlace(kind, position);
        AgentId id = agents.roster.add();
        crowd.leaveOut(id.index());
        agents.setActor(
                id.index(), new Driver(id.index(), new Body(kind, team, free), arena, new Rng(random.nextLong())));
        return id;
    }

    void order(int slot, Tactic tactic) {
        Driver driver = at(slot);
        if (driver == null) {
            Body body = new Body(agents.kind(slot), agents.team(slot), agents.position(slot));
            crowd.poses().copyTo(slot, body);
            crowd.reins().stop(slot, Status.IDLE);
            driver = new Driver(slot, body, arena, new Rng(random.nextLong()));
            driver.inCrowd = true;
            agents.setActor(slot, driver);
        }
        driver.take(tactic, directory, hazards);
    }

    /** NaN faces forward. */
    void face(int slot, double heading) {
        Driver driver = at(slot);
        if (driver != null && !driver.inCrowd) {
            driver.facing = heading;
        } else if (Double.isNaN(heading)) {
            crowd.reins().faceForward(slot);
        } else {
            crowd.reins().face(slot, heading);
        }
    }

    /** It becomes of that kind and team. A member of the crowd must have been changed there. */
    void change(Driver driver, Kind kind, int team) {
        Vec3 position =
                driver.inCrowd ? agents.position(driver.slot) : airspace.freePlace(kind, driver.body.position());
        Driver changed = driver.changedTo(kind, team, arena);
        changed.body.setPosition(position.x(), position.y(), position.z());
        agents.setActor(driver.slot, changed);
    }

    /** At the nearest place where it fits. A member of the crowd must have been put there. */
    void put(Driver driver, Vec3 position, boolean afresh) {
        Vec3 free = driver.inCrowd ? agents.position(driver.slot) : airspace.freePlace(driver.body.kind(), position);
        driver.body.setPosition(free.x(), free.y(), free.z());
        if (afresh) {
            driver.body.setVelocity(0, 0, 0);
            driver.maneuver.reset();
        }
    }

    /** One that is outside the crowd, as far as it can go. */
    void shove(Driver driver, double dx, double dy) {
        Body body = driver.body;
        double share =
                arena.space().sweep(body.kind().shape(), body.x(), body.y(), body.z(), dx, dy, 0, Mask.MOVEMENT, hit)
                        ? hit.fraction()
                        : 1;
        body.setPosition(body.x() + share * dx, body.y() + share * dy, body.z());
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

    void saveHazards(StateWriter out) {
        out.beginRecord()
                .list(
                        "hazards",
                        hazards,
                        (hazard, same) -> out.beginRecord()
                                .point("center", hazard.center())
                                .number("radius", hazard.radius())
                                .number("severity", hazard.severity())
                                .end())
                .end();
    }

    void restoreHazards(StateReader in) {
        hazards.clear();
        for (SavedRecord hazard : in.getRecord().list("hazards")) {
            hazards.add(new Hazard(hazard.exactVec3("center"), hazard.number("radius"), hazard.number("severity")));
        }
    }

    /** Before the drivers are restored. Those in the air meet the terrain afresh in the next step. */
    void clear() {
        firstSlot = 0;
        airspace.expectChanges();
    }

    void saveResume(StateWriter out) {
        airspace.save(out);
        out.putInt(firstSlot);
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Driver driver) {
                out.label(slot, "beacon");
                driver.saveResume(out);
            }
        }
    }

    /** The drivers and the crowd must be restored first. */
    void restoreResume(StateReader in) {
        airspace.restore(in);
        firstSlot = Require.between("a slot", in.getInt(), 0, Simulation.MAX_AGENTS);
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Driver driver) {
                driver.inCrowd = crowd.contains(slot);
                driver.restoreResume(in);
            }
        }
    }

    private void think(int slot, double dt) {
        Driver driver = at(slot);
        if (driver == null) {
            return;
        }
        Beacon beacon = driver.beacon();
        if (driver.inCrowd && beacon != null) {
            handToCrowd(slot, beacon);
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
        driver.think(hit, dt);
        if (driver.inCrowd && driver.body.isAirborne()) {
            driver.inCrowd = false;
            crowd.withdraw(slot);
        } else if (driver.inCrowd && driver.wishesToRest() && driver.status != Status.MOVING) {
            crowd.reins().letRest(slot, driver.status == Status.HOLDING ? Status.HOLDING : Status.IDLE);
        } else if (driver.inCrowd) {
            crowd.reins().drive(slot, driver.body, driver.turnRate());
        }
        firstSlot = hadWork && !arena.hasWorkLeft() ? slot + 1 : firstSlot;
    }

    /** It has landed on its way somewhere. If it was led, its mission leads it on. */
    private void handToCrowd(int slot, Beacon beacon) {
        Destination destination = beacon.destination;
        if (destination != null && beacon.arrives) {
            agents.gait(slot).go(slot, destination);
        } else {
            agents.gait(slot).lead(slot, beacon.x, beacon.y, beacon.z, beacon.speed);
        }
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
            agents.report(driver.slot, event);
        }
    }
}
