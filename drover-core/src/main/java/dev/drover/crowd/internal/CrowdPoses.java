package dev.drover.crowd.internal;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.internal.Poses;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.routing.SideTrips;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.Path;
import java.util.function.IntFunction;

/** Reads the bodies of a crowd, each by the index of its agent. */
public final class CrowdPoses implements Poses {
    private final CrowdData data;
    private final BodyTable bodies;
    private final SideTrips trips;

    CrowdPoses(CrowdData data, SideTrips trips) {
        this.data = data;
        this.trips = trips;
        bodies = data.bodies;
    }

    @Override
    public Vec3 position(int agent) {
        return bodies.position(bodies.rowOf[agent]);
    }

    @Override
    public Vec2 velocity(int agent) {
        return new Vec2(bodies.velocityX[bodies.rowOf[agent]], bodies.velocityY[bodies.rowOf[agent]]);
    }

    @Override
    public double heading(int agent) {
        return headingAt(bodies.rowOf[agent]);
    }

    public Status status(int agent) {
        return BodyFlags.status(bodies.flags[bodies.rowOf[agent]]);
    }

    @Override
    public Kind kind(int agent) {
        return data.paramsAt(bodies.rowOf[agent]).kind;
    }

    @Override
    public int team(int agent) {
        return data.paramsAt(bodies.rowOf[agent]).team;
    }

    @Override
    public void pose(int agent, Sighting out) {
        int row = bodies.rowOf[agent];
        out.set(data.paramsAt(row).kind, bodies.x[row], bodies.y[row], bodies.z[row]);
        out.setTeam(data.paramsAt(row).team);
        out.setVelocity(bodies.velocityX[row], bodies.velocityY[row], 0);
    }

    @Override
    public void visit(int agent, BodyVisitor visitor) {
        visitRow(bodies.rowOf[agent], visitor);
    }

    @Override
    public void visitAll(BodyVisitor visitor) {
        for (int row = 0; row < bodies.count; row++) {
            visitRow(row, visitor);
        }
    }

    private void visitRow(int row, BodyVisitor visitor) {
        BodyParams params = data.paramsAt(row);
        visitor.visit(bodies.agent[row], params.team, params.kind, bodies.x[row], bodies.y[row], bodies.z[row]);
    }

    public void copyTo(int agent, Body body) {
        int row = bodies.rowOf[agent];
        body.setPosition(bodies.x[row], bodies.y[row], bodies.z[row]);
        body.setVelocity(bodies.velocityX[row], bodies.velocityY[row], 0);
        body.setFacing(bodies.heading[row], 0);
    }

    /** The factor by which the ground under the body changes its speed. */
    public double groundSpeed(int agent) {
        return data.groundSpeed(bodies.rowOf[agent]);
    }

    /** The pull of the neighbours that it saw at its last look round. */
    public void avoidance(int agent, MutableVec2 out) {
        int row = bodies.rowOf[agent];
        boolean moves = BodyFlags.isMoving(bodies.flags[row]);
        out.set(moves ? bodies.steerX[row] : 0, moves ? bodies.steerY[row] : 0);
    }

    /** The same as a value, for an inspector, as the next two are. */
    public Vec2 steering(int agent) {
        MutableVec2 pull = new MutableVec2();
        avoidance(agent, pull);
        return pull.toVec2();
    }

    public Vec2 wish(int agent) {
        return new Vec2(bodies.wishX[bodies.rowOf[agent]], bodies.wishY[bodies.rowOf[agent]]);
    }

    /** The velocity that its route, its handler or its maneuver asks of the body, before any steering. */
    public Vec2 routeVelocity(int agent) {
        int row = bodies.rowOf[agent];
        int flags = bodies.flags[row];
        double limit = (flags & BodyFlags.NEVER_ARRIVES) != 0 ? bodies.speedLimit[agent] : Double.POSITIVE_INFINITY;
        double speed = BodyFlags.isMoving(flags) ? Math.min(limit, data.paramsAt(row).speed) : 0;
        return new Vec2(speed * bodies.routeDirX[row], speed * bodies.routeDirY[row]);
    }

    /** Whether the game or a link moves the body. */
    public boolean isKinematic(int agent) {
        return (bodies.flags[bodies.rowOf[agent]] & BodyFlags.KINEMATIC) != 0;
    }

    public boolean isFacingSet(int agent) {
        return (bodies.flags[bodies.rowOf[agent]] & BodyFlags.FACING_SET) != 0;
    }

    /** The heading that the body has been told to keep, or NaN. */
    public double facing(int agent) {
        return isFacingSet(agent) ? bodies.facing[agent] : Double.NaN;
    }

    public int count(Status status) {
        int count = 0;
        for (int row = 0; row < bodies.count; row++) {
            count += BodyFlags.status(bodies.flags[row]) == status ? 1 : 0;
        }
        return count;
    }

    @Override
    public void readPoses(float[] out) {
        for (int row = 0; row < bodies.count; row++) {
            Poses.write(out, bodies.agent[row], bodies.x[row], bodies.y[row], bodies.z[row], headingAt(row));
        }
    }

    @Override
    public void readVelocities(float[] out) {
        for (int row = 0; row < bodies.count; row++) {
            out[2 * bodies.agent[row]] = bodies.velocityX[row];
            out[2 * bodies.agent[row] + 1] = bodies.velocityY[row];
        }
    }

    void draw(DebugDraw draw, IntFunction<Stance> stances) {
        if (draw.wants(Ink.GOAL)) {
            data.goals.draw(draw, data.pace.largestRadius());
        }
        for (int agent = 0; agent < data.ids.indexLimit(); agent++) {
            int row = bodies.rowOf[agent];
            if (row != BodyTable.NONE) {
                drawPath(draw, agent);
            }
            if (row != BodyTable.NONE && draw.wants(Ink.BODY)) {
                BodyParams params = data.paramsAt(row);
                draw.body(
                        agent,
                        params.team,
                        bodies.x[row],
                        bodies.y[row],
                        bodies.z[row],
                        params.radius,
                        params.kind.height(stances.apply(agent)),
                        headingAt(row));
            }
        }
    }

    /** Draws the path that the body is on, which is its side trip if it has one. */
    public void drawPath(DebugDraw draw, int agent) {
        int row = bodies.rowOf[agent];
        SideTrip trip = trips.of(agent);
        Path path = trip == null ? bodies.path[agent] : trip.path;
        path.draw(draw, trip == null ? bodies.waypoint[agent] : trip.next, bodies.x[row], bodies.y[row], bodies.z[row]);
    }

    private double headingAt(int row) {
        return Angles.wrap(bodies.heading[row]);
    }
}
