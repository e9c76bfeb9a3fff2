package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.internal.IndexMap;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** Steers the bodies that are on a {@link SideTrip}. Their own routes wait meanwhile, and their statuses stand. */
public final class SideTrips {
    /** In radii: how near to a point of its path a body heads for the next, and how near to the last it stops. */
    private static final double REACHED = 1.1;

    private static final double THERE = 0.15;
    private static final double THERE_FOR_VEHICLES = 0.3;

    /** In radii: how much further along its path is headway. */
    private static final double GAIN = 0.2;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;

    /** A new order only clears the body's flag, so this may hold trips that are over. */
    private final IndexMap<SideTrip> byAgent = new IndexMap<>();

    public SideTrips(CrowdData data, BodyTransitions transitions) {
        this.data = data;
        this.transitions = transitions;
        bodies = data.bodies;
    }

    public @Nullable SideTrip of(int agent) {
        int row = bodies.rowOf[agent];
        return row != BodyTable.NONE && (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) != 0 ? byAgent.get(agent) : null;
    }

    /** The trip of the lowest agent from this one on, or null. */
    public @Nullable SideTrip next(int from) {
        for (int agent = byAgent.next(from); agent >= 0; agent = byAgent.next(agent + 1)) {
            if (of(agent) != null) {
                return of(agent);
            }
            byAgent.set(agent, null);
        }
        return null;
    }

    /** It takes the place of any that the body is on. */
    public void begin(SideTrip trip) {
        int row = bodies.rowOf[trip.agent];
        transitions.wake(row);
        bodies.flags[row] = (bodies.flags[row] & ~(BodyFlags.YIELDING | BodyFlags.GOING_HOME)) | BodyFlags.ON_SIDE_TRIP;
        bodies.routeFlags[row] &= ~RouteFlags.INSIDE;
        bodies.yielding[row] = 0;
        bodies.lag[row] = 0;
        bodies.steerX[row] = 0;
        bodies.steerY[row] = 0;
        byAgent.set(trip.agent, trip);
        steer(trip);
    }

    /** A body that has a route must be given it again. */
    public void end(SideTrip trip) {
        int row = bodies.rowOf[trip.agent];
        bodies.flags[row] &= ~BodyFlags.ON_SIDE_TRIP;
        bodies.routeFlags[row] |= BodyFlags.isMoving(bodies.flags[row]) ? RouteFlags.STEERS_EVERY_TICK : 0;
        bodies.stall[row] = 0;
        bodies.lag[row] = 0;
        setWish(row, 0, 0, 0);
    }

    /** Gives the body its wish for the next step. */
    public void steer(SideTrip trip) {
        int row = bodies.rowOf[trip.agent];
        if ((bodies.flags[row] & BodyFlags.DODGING) != 0) {
            return;
        }
        BodyParams params = data.paramsAt(row);
        double x = bodies.x[row];
        double y = bodies.y[row];
        Path path = trip.path;
        trip.next = path.advance(trip.next, x, y, bodies.z[row], REACHED * params.radius, 0, Path.NO_SHORTCUTS);
        double left = path.lengthFrom(trip.next, x, y);
        trip.waits |= left <= (params.isVehicle ? THERE_FOR_VEHICLES : THERE) * params.radius;
        boolean stunned = (bodies.flags[row] & BodyFlags.STUNNED) != 0;
        trip.stall.update(trip.waits ? 0 : left, GAIN * params.radius, stunned ? 0 : data.dt);
        if (trip.waits || stunned) {
            setWish(row, 0, 0, 0);
            return;
        }
        double distance = path.distanceTo(trip.next, x, y);
        double stopping = Math.min(Math.sqrt(params.kind.acceleration() * left), left / data.dt);
        setWish(
                row,
                (path.x(trip.next) - x) / distance,
                (path.y(trip.next) - y) / distance,
                Math.min(params.speed, stopping));
    }

    public void save(StateWriter out) {
        for (SideTrip trip = next(0); trip != null; trip = next(trip.agent + 1)) {
            out.putBoolean(true);
            trip.save(out);
        }
        out.putBoolean(false);
    }

    /** The bodies must be restored first. */
    public void restore(StateReader in) {
        clear();
        while (in.getBoolean()) {
            SideTrip trip = SideTrip.read(in, bodies.indexLimit);
            byAgent.set(trip.agent, trip);
        }
    }

    /** Throws unless every body that is marked as on a trip has one, and may have. */
    public void check() {
        for (int row = 0; row < bodies.count; row++) {
            Resume.require(
                    (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) == 0
                            || (byAgent.get(bodies.agent[row]) != null
                                    && (bodies.flags[row]
                                                    & (BodyFlags.ASLEEP | BodyFlags.STEERED | BodyFlags.MANEUVERING))
                                            == 0),
                    "a body lacks its side trip, or cannot be on one");
        }
    }

    public void clear() {
        byAgent.clear();
    }

    private void setWish(int row, double directionX, double directionY, double speed) {
        bodies.routeDirX[row] = (float) directionX;
        bodies.routeDirY[row] = (float) directionY;
        bodies.wishX[row] = (float) (directionX * speed);
        bodies.wishY[row] = (float) (directionY * speed);
    }
}
