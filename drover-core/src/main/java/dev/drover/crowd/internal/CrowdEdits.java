package dev.drover.crowd.internal;

import dev.drover.body.Kind;
import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.AreaSet;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.grid.NavGrid;
import java.util.List;

/**
 * Moves the bodies of a crowd, and changes their kinds and teams, each by the index of its agent. Their orders stand.
 */
public final class CrowdEdits {
    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final RouteScheduler scheduler;
    private final StripPipeline pipeline;
    private final Placement placement;
    private final MutableVec2 point = new MutableVec2();

    CrowdEdits(
            CrowdData data,
            BodyTransitions transitions,
            RouteScheduler scheduler,
            StripPipeline pipeline,
            Placement placement) {
        this.data = data;
        this.transitions = transitions;
        this.scheduler = scheduler;
        this.pipeline = pipeline;
        this.placement = placement;
        bodies = data.bodies;
    }

    /** Puts the body at rest at the nearest place where it fits. It finds its way anew from there. */
    public void teleport(int agent, double x, double y, double z) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        point.set(x, y);
        placement.requireFree(params.grid, params.radius, Math.max(z, params.walls.groundAt(x, y)), point);
        setOnLink(row, false);
        transitions.vacate(row);
        put(row, point.x(), point.y());
        setVelocity(agent, 0, 0);
        routeAnew(row);
    }

    /** Puts the body where the game's physics has it, or as near as it fits. It goes on as it was. */
    public void setPosition(int agent, double x, double y) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        point.set(x, y);
        boolean same = (float) x == (float) bodies.x[row] && (float) y == (float) bodies.y[row];
        double z = Math.max(bodies.z[row], params.walls.groundAt(x, y));
        if (!same && !params.isOnLink && placement.free(params.grid, params.radius, z, point)) {
            nudge(row, point.x(), point.y());
        }
    }

    /** Moves the body by (dx, dy), sliding along walls. */
    public void shove(int agent, double dx, double dy) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        point.set(bodies.x[row], bodies.y[row]);
        if (!params.isOnLink && placement.fits(params.walls, params.radius, point.x(), point.y(), bodies.z[row])) {
            params.walls.slide(point, dx, dy, params.radius);
            nudge(row, point.x(), point.y());
        }
    }

    public void setVelocity(int agent, double x, double y) {
        int row = bodies.rowOf[agent];
        if ((bodies.flags[row] & BodyFlags.RESTING) != 0 && (x != 0 || y != 0)) {
            transitions.wake(row);
        }
        bodies.velocityX[row] = (float) x;
        bodies.velocityY[row] = (float) y;
    }

    /** Makes the body a blocker that the solver never moves, until its next order. */
    public void makeKinematic(int agent) {
        int row = bodies.rowOf[agent];
        if ((bodies.flags[row] & (BodyFlags.KINEMATIC | BodyFlags.STATUS))
                != (BodyFlags.KINEMATIC | BodyFlags.HOLDING)) {
            transitions.reset(row, BodyFlags.HOLDING);
            bodies.flags[row] |= BodyFlags.KINEMATIC;
            pipeline.expire();
        }
    }

    /** Refuses a kind for which the map has no room. */
    public void change(int agent, Kind kind, int team) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams before = data.paramsAt(row);
        NavGrid grid = data.paramsTable.gridFor(kind, team);
        point.set(bodies.x[row], bodies.y[row]);
        boolean stays =
                before.isOnLink || placement.fits(grid.walls(), kind.radius(), point.x(), point.y(), bodies.z[row]);
        if (!stays) {
            placement.requireFree(grid, kind.radius(), bodies.z[row], point);
        }
        setParams(row, kind, team, before.isOnLink);
        boolean isOtherShape = kind.radius() > before.radius
                || !grid.profile().withoutTeam().equals(before.grid.profile().withoutTeam());
        if (!before.isOnLink && (!stays || isOtherShape)) {
            put(row, point.x(), point.y());
        } else if (!before.isOnLink && team != before.team) {
            // A gate beside it may have become a wall.
            stand(row, point.x(), point.y());
        }
        if (!stays || !data.paramsAt(row).detourGrid.equals(before.detourGrid)) {
            routeAnew(row);
        }
    }

    /** A body on a link is kinematic, and meets nothing. */
    void setOnLink(int row, boolean onLink) {
        BodyParams params = data.paramsAt(row);
        if (params.isOnLink != onLink) {
            setParams(row, params.kind, params.team, onLink);
            bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.KINEMATIC) | (onLink ? BodyFlags.KINEMATIC : 0);
        }
    }

    /** The body must fit there. It may overlap others, and comes apart from them. */
    void put(int row, double x, double y) {
        transitions.wake(row);
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.HAS_HOME) | BodyFlags.JUST_PLACED;
        stand(row, x, y);
        pipeline.expire();
    }

    /** Refits the bodies that are near a change which concerns them. */
    void refitNear(ChangedAreas changes) {
        List<AreaSet> near = data.groundNear(changes);
        for (int row = 0; row < bodies.count; row++) {
            if (near.get(bodies.paramsId[row]).mayHold(bodies.x[row], bodies.y[row]) && !data.paramsAt(row).isOnLink) {
                refit(row);
            }
        }
    }

    /** Moves a body that a change of the terrain has covered, or else finds its floor again. */
    private void refit(int row) {
        BodyParams params = data.paramsAt(row);
        point.set(bodies.x[row], bodies.y[row]);
        if (placement.fits(params.walls, params.radius, point.x(), point.y(), bodies.z[row])) {
            stand(row, point.x(), point.y());
        } else if (placement.free(params.grid, params.radius, bodies.z[row], point)) {
            put(row, point.x(), point.y());
            transitions.report(row, EventLog.DISPLACED);
        }
    }

    void routeAnew(int row) {
        if (bodies.goal[bodies.agent[row]] != BodyTable.NONE
                && (bodies.flags[row] & BodyFlags.STATUS) != BodyFlags.ARRIVED) {
            transitions.forgetRoute(row);
            scheduler.reroute(row);
        }
    }

    /** The pair lists hold for as long as a body stays within the reach that they allow it. */
    private void nudge(int row, double x, double y) {
        BodyParams params = data.paramsAt(row);
        if (!BodyFlags.isMoving(bodies.flags[row])) {
            transitions.wake(row);
        }
        if (row >= bodies.awake
                || Numbers.length(x - bodies.anchorX[row], y - bodies.anchorY[row]) > pipeline.slack(params)) {
            pipeline.expire();
        }
        stand(row, x, y);
    }

    private void setParams(int row, Kind kind, int team, boolean onLink) {
        BodyParams before = data.paramsAt(row);
        int number = data.paramsTable.numberOf(kind, team, onLink);
        transitions.addFootprint(row, data.paramsTable.all[number].footprintArea - before.footprintArea);
        before.population--;
        bodies.paramsId[row] = number;
        data.paramsAt(row).population++;
        data.nav.prepare(data.paramsAt(row).grid.profile());
        bodies.initExtras(row, data.paramsAt(row));
        transitions.wake(row);
        pipeline.expire();
    }

    private void stand(int row, double x, double y) {
        bodies.x[row] = x;
        bodies.y[row] = y;
        bodies.z[row] = (float) data.paramsAt(row).walls.feetAt(x, y, bodies.z[row]);
        // Its next steering update takes this back if it is not so. Working it out now would depend on the last dt.
        bodies.flags[row] |= BodyFlags.NEAR_WALL;
    }
}
