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
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.AreaSet;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import java.util.List;

/**
 * Moves the bodies of a crowd, and changes their kinds and teams, each by the index of its agent. Their orders stand.
 */
public final class CrowdEdits {
    /** In radii: feet that are no further than this above a floor stand on it. */
    private static final double RESTING_GAP = 0.01;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final RouteScheduler scheduler;
    private final BodySorter sorter;
    private final Placement placement;
    private final MutableVec2 point = new MutableVec2();
    private final Hit hit = new Hit();

    /** The agents that have lost their floors, and have yet to start falling. It is empty between steps. */
    final IntList falling = new IntList();

    CrowdEdits(
            CrowdData data,
            BodyTransitions transitions,
            RouteScheduler scheduler,
            BodySorter sorter,
            Placement placement) {
        this.data = data;
        this.transitions = transitions;
        this.scheduler = scheduler;
        this.sorter = sorter;
        this.placement = placement;
        bodies = data.bodies;
    }

    /** Puts the body at rest at the nearest place where it fits. It finds its way anew from there. */
    public void teleport(int agent, double x, double y, double z) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        point.set(x, y);
        double feet =
                placement.requireFree(params.grid, params.radius, Placement.levelFor(params.walls, x, y, z), point);
        setOnLink(row, false);
        transitions.vacate(row);
        put(row, point.x(), point.y(), feet);
        setVelocity(agent, 0, 0);
        routeAnew(row);
    }

    /**
     * Puts the body where the game's physics has it, or as near as it fits. It goes on as it was. A kinematic body may
     * be in the air, and any other stands on the floor that is nearest to z.
     */
    public void setPosition(int agent, double x, double y, double z) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        if (params.isOnLink
                || ((float) x == (float) bodies.x[row]
                        && (float) y == (float) bodies.y[row]
                        && (float) z == bodies.z[row])) {
            return;
        }
        double inTheAir = (bodies.flags[row] & BodyFlags.KINEMATIC) != 0 ? heightInTheAir(params, x, y, z) : Double.NaN;
        if (!Double.isNaN(inTheAir)) {
            nudge(row, x, y, inTheAir);
            bodies.flags[row] |= BodyFlags.AIRBORNE;
            return;
        }
        point.set(x, y);
        // A game that moves bodies in two dimensions may leave z at 0, and they still walk up steps.
        boolean staysUp = z < bodies.z[row] && params.walls.isInsideSolid(x, y, z);
        boolean hitsCeiling = (bodies.flags[row] & BodyFlags.KINEMATIC) != 0
                && z > bodies.z[row]
                && params.walls.floorUnder(x, y, z) < z;
        double feet = placement.free(
                params.grid,
                params.radius,
                Placement.levelFor(
                        params.walls,
                        x,
                        y,
                        staysUp ? bodies.z[row] : hitsCeiling ? params.walls.floorUnder(x, y, z) : z),
                point);
        if (!Double.isNaN(feet)) {
            boolean changesFloor = Math.abs(feet - bodies.z[row]) > params.clearHeight;
            nudge(row, point.x(), point.y(), feet);
            if (changesFloor) {
                routeAnew(row);
            }
        }
    }

    /**
     * That z or, if the head would be in a ceiling, as high as it gets. It is NaN if that is on the floor or in a wall.
     */
    private double heightInTheAir(BodyParams params, double x, double y, double z) {
        double floor = params.walls.floorUnder(x, y, z);
        double lift = Math.min(params.walls.stepHeight(), params.clearHeight / 2);
        boolean meets =
                data.terrain.sweep(Shape.POINT, x, y, z + lift, 0, 0, params.clearHeight - lift, Mask.MOVEMENT, hit);
        double feet = meets ? z - (1 - hit.fraction()) * (params.clearHeight - lift) : z;
        boolean isOverNoFloor = Double.isInfinite(floor) && z > data.terrain.groundHeight(data.terrain.cellAt(x, y));
        // A game in two dimensions leaves z at 0, even in a hollow.
        boolean isUp =
                (isOverNoFloor || feet - floor > RESTING_GAP * params.radius) && !(z == 0 && data.terrain.hasGround());
        return isUp
                        && !(meets && hit.fraction() == 0)
                        && data.terrain.bounds().grown(-params.radius).contains(x, y)
                ? feet
                : Double.NaN;
    }

    /** Moves the body by (dx, dy), sliding along walls. */
    public void shove(int agent, double dx, double dy) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams params = data.paramsAt(row);
        point.set(bodies.x[row], bodies.y[row]);
        if (!params.isOnLink && placement.fits(params.walls, params.radius, point.x(), point.y(), bodies.z[row])) {
            double feet = params.walls.slide(
                    point, params.walls.feetAt(point.x(), point.y(), bodies.z[row]), dx, dy, params.radius);
            nudge(row, point.x(), point.y(), feet);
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
            sorter.expire();
        }
    }

    /** Refuses a kind for which the map has no room. */
    public void change(int agent, Kind kind, int team) {
        data.nav.catchUp();
        int row = bodies.rowOf[agent];
        BodyParams before = data.paramsAt(row);
        if (team == before.team && kind.differsOnlyInSpeedFrom(before.kind)) {
            changeSpeed(row, before, kind);
            return;
        }
        NavGrid grid = data.paramsTable.gridFor(kind, team);
        point.set(bodies.x[row], bodies.y[row]);
        boolean stays =
                before.isOnLink || placement.fits(grid.walls(), kind.radius(), point.x(), point.y(), bodies.z[row]);
        double feet = stays
                ? grid.walls().feetAt(point.x(), point.y(), bodies.z[row])
                : placement.requireFree(grid, kind.radius(), bodies.z[row], point);
        setParams(row, kind, team, before.isOnLink);
        boolean isOtherShape = kind.radius() > before.radius
                || !grid.profile().withoutTeam().equals(before.grid.profile().withoutTeam());
        if (!before.isOnLink && (!stays || isOtherShape)) {
            put(row, point.x(), point.y(), feet);
        } else if (!before.isOnLink && team != before.team) {
            // A gate beside it may have become a wall.
            stand(row, point.x(), point.y(), feet);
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
    void put(int row, double x, double y, double z) {
        transitions.wake(row);
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.HAS_HOME) | BodyFlags.JUST_PLACED;
        stand(row, x, y, z);
        sorter.expire();
    }

    /** Refits the bodies that are near a change which concerns them. */
    void refitNear(ChangedAreas changes) {
        List<AreaSet> near = data.groundNear(changes);
        for (int row = 0; row < bodies.count; row++) {
            // A calm body counts on more open ground than is near it.
            bodies.flags[row] &= ~BodyFlags.CALM;
            if (near.get(bodies.paramsId[row]).mayHold(bodies.x[row], bodies.y[row]) && !data.paramsAt(row).isOnLink) {
                refit(row);
            }
        }
    }

    /**
     * Moves a body that a change of the terrain has covered, has one fall that has lost its floor, or finds that again.
     */
    void refit(int row) {
        BodyParams params = data.paramsAt(row);
        int held = BodyFlags.KINEMATIC | BodyFlags.AIRBORNE;
        point.set(bodies.x[row], bodies.y[row]);
        double floor = params.walls.floorUnder(point.x(), point.y(), bodies.z[row]);
        if ((bodies.flags[row] & held) == held) {
            return;
        } else if (Double.isFinite(floor)
                && bodies.z[row] - floor > params.walls.stepHeight()
                && (bodies.flags[row] & BodyFlags.KINEMATIC) == 0) {
            falling.add(bodies.agent[row]);
        } else if (Double.isFinite(floor)
                && placement.fits(params.walls, params.radius, point.x(), point.y(), Math.min(floor, bodies.z[row]))
                && !placement.isSealedIn(params.grid, new Vec3(point.x(), point.y(), floor))) {
            stand(row, point.x(), point.y(), Require.nearestCoordinate(floor));
        } else {
            double feet = placement.free(params.grid, params.radius, bodies.z[row], point);
            bodies.flags[row] &= ~BodyFlags.AIRBORNE;
            if (!Double.isNaN(feet)) {
                put(row, point.x(), point.y(), feet);
                transitions.report(row, EventLog.DISPLACED);
            }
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
    private void nudge(int row, double x, double y, double z) {
        BodyParams params = data.paramsAt(row);
        if (!BodyFlags.isMoving(bodies.flags[row])) {
            transitions.wake(row);
        }
        if (row >= bodies.awake
                || Numbers.length(
                                data.bodyGrid.anchorX(x) - bodies.anchorX[row],
                                data.bodyGrid.anchorY(y) - bodies.anchorY[row])
                        > sorter.slack(params)
                || Math.abs(z - bodies.anchorZ[row]) > params.clearHeight / 4) {
            sorter.expire();
        }
        stand(row, x, y, z);
    }

    /**
     * A game may do this to every body in every tick, so the body's place, its route and its patience are left alone.
     */
    private void changeSpeed(int row, BodyParams before, Kind kind) {
        data.paramsTable.release(bodies.paramsId[row]);
        bodies.paramsId[row] = data.paramsTable.acquireLike(before, kind, before.groundSpeed);
        bodies.flags[row] &= ~BodyFlags.CALM;
        if (data.paramsAt(row).steerPeriod != before.steerPeriod) {
            // It may now go further before it next steers than it has looked for walls.
            bodies.flags[row] |= BodyFlags.NEAR_WALL;
        }
        sorter.expire();
    }

    private void setParams(int row, Kind kind, int team, boolean onLink) {
        BodyParams before = data.paramsAt(row);
        int number = data.paramsTable.acquire(kind, team, onLink);
        transitions.addFootprint(row, data.paramsTable.get(number).footprintArea - before.footprintArea);
        data.paramsTable.release(bodies.paramsId[row]);
        bodies.paramsId[row] = number;
        // It may now go further before it next steers than it has looked for walls.
        bodies.flags[row] |= BodyFlags.NEAR_WALL;
        data.nav.prepare(data.paramsAt(row).grid.profile());
        bodies.initExtras(row, data.paramsAt(row));
        transitions.wake(row);
        sorter.expire();
    }

    private void stand(int row, double x, double y, double z) {
        bodies.x[row] = x;
        bodies.y[row] = y;
        bodies.z[row] = (float) z;
        // Its next steering update takes this back if it is not so. Working it out now would depend on the last dt.
        bodies.flags[row] = (bodies.flags[row] & ~BodyFlags.AIRBORNE) | BodyFlags.NEAR_WALL;
    }
}
