package dev.drover.crowd.internal;

import dev.drover.body.internal.Headway;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldDescent;
import dev.drover.nav.internal.grid.NavGrid;
import org.jspecify.annotations.Nullable;

/** Tells how the bodies of a crowd are getting on along their routes, each by the index of its agent. */
public final class CrowdHeadway implements Headway {

    private final CrowdData data;
    private final BodyTable bodies;

    CrowdHeadway(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    @Override
    public boolean isHeldUp(int agent) {
        return bodies.lag[bodies.rowOf[agent]] > BodyTable.HELD_UP_LAG && BodyFlags.isMoving(flags(agent));
    }

    @Override
    public double stall(int agent) {
        return BodyFlags.isMoving(flags(agent)) ? bodies.stall[bodies.rowOf[agent]] : 0;
    }

    @Override
    public boolean isBusy(int agent) {
        return (routeFlags(agent) & RouteFlags.QUEUED) != 0 || isOnLink(agent);
    }

    @Override
    public boolean isDetouring(int agent) {
        return (flags(agent) & BodyFlags.DETOUR) != 0;
    }

    @Override
    public boolean fallsShort(int agent) {
        return (routeFlags(agent) & RouteFlags.FALLS_SHORT) != 0;
    }

    @Override
    public boolean isOnLink(int agent) {
        return data.paramsAt(bodies.rowOf[agent]).isOnLink;
    }

    @Override
    public boolean meetsBlocker(int agent) {
        return (routeFlags(agent) & RouteFlags.MET_BLOCKER) != 0;
    }

    @Override
    public boolean blocks(int agent, int team) {
        return data.blocks(data.paramsAt(bodies.rowOf[agent]), flags(agent), team);
    }

    @Override
    public boolean standsInWayOf(int agent, int mover) {
        return !BodyFlags.isMoving(flags(agent))
                && (data.paramsAt(bodies.rowOf[agent]).layers & data.paramsAt(bodies.rowOf[mover]).layers) != 0
                && (!data.terrain.mayHaveStoreys()
                        || data.paramsAt(bodies.rowOf[agent])
                                .meets(
                                        data.paramsAt(bodies.rowOf[mover]),
                                        bodies.z[bodies.rowOf[mover]] - bodies.z[bodies.rowOf[agent]]));
    }

    @Override
    public Vec2 routeDirection(int agent) {
        return new Vec2(bodies.routeDirX[bodies.rowOf[agent]], bodies.routeDirY[bodies.rowOf[agent]]);
    }

    @Override
    public double timeToTurnRound(int agent) {
        BodyParams params = data.paramsAt(bodies.rowOf[agent]);
        return params.isVehicle ? 180 / params.turnRate + 10 * params.turnRadius / params.speed : 0;
    }

    /** The radius of the ground that all who go its way would cover. */
    public double groupRadius(int agent) {
        int resolved = bodies.resolvedGoal[bodies.rowOf[agent]];
        return resolved < 0 ? 0 : Math.sqrt(data.goals.get(resolved).footprintArea / Math.PI);
    }

    /** The velocity at which the body was told to go, or null unless it was. */
    public @Nullable Vec2 steeredVelocity(int agent) {
        boolean steers =
                (flags(agent) & BodyFlags.STEERED) != 0 && Float.isInfinite(bodies.remaining[bodies.rowOf[agent]]);
        return steers ? routeDirection(agent).times(bodies.speedLimit[agent]) : null;
    }

    /** The cost of the rest of its way, or NaN while that is not known. */
    public double costLeft(int agent) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        int flags = bodies.flags[row];
        if ((bodies.routeFlags[row] & RouteFlags.INSIDE) != 0 || BodyFlags.isGathered(flags)) {
            return 0;
        } else if ((bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.BY_FIELD) {
            return costByField(row);
        }
        boolean known = (flags & BodyFlags.STEERED) != 0
                || ((bodies.routeFlags[row] & RouteFlags.ROUTE) != RouteFlags.UNROUTED
                        && (bodies.routeFlags[row] & RouteFlags.QUEUED) == 0);
        return known ? bodies.remaining[row] : Double.NaN;
    }

    /** Where it was sent, if anywhere. */
    public @Nullable Destination destination(int agent) {
        return bodies.goal[agent] == BodyTable.NONE ? null : data.goals.get(bodies.goal[agent]).destination;
    }

    public NavQueries nav(int agent) {
        return data.paramsAt(bodies.rowOf[agent]).queries;
    }

    /** Null unless the body routes round blockers, since they are stamped only then. */
    public @Nullable NavQueries navAmongBlockers(int agent) {
        return isDetouring(agent) ? nav(agent).withBlockers(data.paramsAt(bodies.rowOf[agent]).detourGrid) : null;
    }

    /** A node's cost is for its middle, which would make all bodies in a cell tie. */
    private double costByField(int row) {
        CostField field = data.fieldOf(row);
        NavGrid grid = field.grid();
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node == NavGrid.NO_NODE || !field.isSettled(node) || data.paramsAt(row).isOnLink) {
            return Float.isInfinite(bodies.remaining[row]) || bodies.remaining[row] == 0
                    ? Double.NaN
                    : bodies.remaining[row];
        }
        double past = (bodies.x[row] - grid.nodeX(node)) * bodies.routeDirX[row]
                + (bodies.y[row] - grid.nodeY(node)) * bodies.routeDirY[row];
        return Math.max(0, FieldDescent.costWithoutQueues(field, node) - past);
    }

    private int flags(int agent) {
        return bodies.flags[bodies.rowOf[agent]];
    }

    private int routeFlags(int agent) {
        return bodies.routeFlags[bodies.rowOf[agent]];
    }
}
