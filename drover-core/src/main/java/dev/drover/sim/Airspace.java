package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Mover;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Moves the bodies that are in the air, each among its neighbours there. Without a terrain there is no crowd, and it moves all. */
final class Airspace implements Locator.Visitor {
    /** A body that does not fit is lifted by its radius this many times at most, before it is moved aside. */
    private static final int MOST_LIFTS = 64;

    /** In radii. A body that is no deeper in a wall than this only rests against it. */
    private static final double TOUCHING = 1e-4;

    private final Agents agents;
    private final Terrain terrain;
    private final Mover mover;
    private final Locator locator = new Locator();
    private final List<Driver> flying = new ArrayList<>();
    private final List<Body> neighbors = new ArrayList<>();
    private final Hit hit = new Hit();

    /** The terrain's revision when all were last known to fit, or -1. */
    private long revision;

    Airspace(Agents agents, Arena arena, Terrain terrain) {
        this.agents = agents;
        this.terrain = terrain;
        mover = new Mover(arena);
        revision = terrain.revision();
    }

    /** That place if the body fits there. Otherwise the first above it that it does, or else the nearest on the ground. */
    Vec3 freePlace(Kind kind, Vec3 wanted) {
        if (!agents.hasTerrain) {
            return placeInSpace(kind, wanted);
        }
        double floor = Math.min(0, terrain.cellAt(wanted.x(), wanted.y()).height());
        double lowest = Math.max(wanted.z(), floor + (kind.shape().isSphere() ? kind.radius() : 0));
        for (int lift = 0; lift <= MOST_LIFTS; lift++) {
            if (fits(kind, wanted.x(), wanted.y(), lowest + lift * kind.radius())) {
                return new Vec3(wanted.x(), wanted.y(), lowest + lift * kind.radius());
            }
        }
        Vec3 ground = agents.crowd.freePlace(kind, wanted.x(), wanted.y(), 0);
        double resting = ground.z() + (kind.shape().isSphere() ? kind.radius() : 0);
        return new Vec3(ground.x(), ground.y(), fits(kind, ground.x(), ground.y(), lowest) ? lowest : resting);
    }

    /** Moves any that a new wall or solid has covered. */
    void meetChanges() {
        if (revision == terrain.revision()) {
            return;
        }
        revision = terrain.revision();
        for (Driver driver : gather()) {
            Body body = driver.body;
            if (!fits(body.kind(), body.x(), body.y(), body.z())) {
                displace(driver);
            }
        }
    }

    void move(double dt) {
        locator.clear();
        double fastest = 0;
        for (int index = 0, count = gather().size(); index < count; index++) {
            Body body = flying.get(index).body;
            locator.add(index, body.kind(), body.x(), body.y(), body.z());
            fastest = Math.max(fastest, body.kind().speed());
        }
        for (int index = 0; index < flying.size(); index++) {
            Driver driver = flying.get(index);
            Body body = driver.body;
            neighbors.clear();
            if (driver.status != Status.HOLDING) {
                // Those before it have moved since they were filed.
                locator.visitAlong(
                        body.x(),
                        body.y(),
                        0,
                        0,
                        Mover.neighborRange(body.kind(), locator.largestRadius, dt) + fastest * dt,
                        this);
            }
            mover.move(driver.maneuver, neighbors, dt);
            double facing = Double.isNaN(driver.facing) ? driver.glance : driver.facing;
            if (!Double.isNaN(facing) && !driver.isStunned) {
                double most = body.kind().maneuverTurnRate() * dt;
                body.setFacing(
                        body.heading() + Numbers.clamp(Angles.wrap(facing - body.heading()), -most, most),
                        body.pitch());
            }
            if (!body.isAirborne() && agents.hasTerrain) {
                driver.inCrowd = true;
                agents.crowd.enlist(driver.slot, body);
            }
        }
    }

    @Override
    public void visit(int index, Kind kind, double x, double y, double z) {
        neighbors.add(flying.get(index).body);
    }

    void save(StateWriter out) {
        out.putBoolean(revision == terrain.revision());
    }

    /** Has the next step move any that a wall or a solid covers. */
    void expectChanges() {
        revision = agents.hasTerrain ? -1 : terrain.revision();
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        revision = in.getBoolean() ? terrain.revision() : -1;
    }

    /** Lifted until it fits, and then let down onto the floor unless it flies. One that fits nowhere above is left where it is. */
    private Vec3 placeInSpace(Kind kind, Vec3 wanted) {
        for (int lift = 0; lift <= MOST_LIFTS; lift++) {
            double z = wanted.z() + lift * kind.radius();
            if (fits(kind, wanted.x(), wanted.y(), z)) {
                double floor = kind.shape().isSphere()
                        ? z
                        : agents.space.floorBelow(
                                kind.shape(), wanted.x(), wanted.y(), z, MOST_LIFTS * kind.radius(), hit);
                return new Vec3(wanted.x(), wanted.y(), Double.isInfinite(floor) ? z : floor);
            }
        }
        return wanted;
    }

    private void displace(Driver driver) {
        Body body = driver.body;
        try {
            Vec3 free = freePlace(body.kind(), body.position());
            if (free.distanceTo(body.position()) < TOUCHING * body.kind().radius()) {
                return;
            }
            body.setPosition(free.x(), free.y(), free.z());
            agents.version++;
            agents.report(driver.slot, EventLog.DISPLACED);
        } catch (IllegalArgumentException noRoom) {
            // The whole map is wall. It stays where it is, as a ground body does.
            body.setVelocity(0, 0, 0);
        }
    }

    private List<Driver> gather() {
        flying.clear();
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Driver driver && !driver.inCrowd) {
                flying.add(driver);
            }
        }
        return flying;
    }

    private boolean fits(Kind kind, double x, double y, double z) {
        return !agents.space.sweep(kind.shape(), x, y, z, 0, 0, 0, Mask.MOVEMENT, hit);
    }
}
