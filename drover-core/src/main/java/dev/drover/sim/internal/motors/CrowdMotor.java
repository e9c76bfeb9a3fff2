package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.body.internal.Poses;
import dev.drover.crowd.internal.Crowd;
import dev.drover.crowd.internal.CrowdCommands;
import dev.drover.crowd.internal.CrowdPoses;
import dev.drover.crowd.internal.LinkCrossings;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.LinkCrossing;
import dev.drover.sim.Order;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.world.Hit;
import org.jspecify.annotations.Nullable;

/**
 * Moves walkers and vehicles on a terrain, as bodies of the {@link Crowd}. A maneuver may supply a body's wishes, until
 * the body is told to do anything else.
 */
final class CrowdMotor implements Motor {
    private final Crowd crowd;
    private final CrowdPoses poses;
    private final ManeuverAgents maneuvers;
    private final Wayfinder wayfinder;
    private final DodgeControl dodgeControl;

    CrowdMotor(Crowd crowd, ManeuverAgents maneuvers, ThinkingBudget budget) {
        this.crowd = crowd;
        this.maneuvers = maneuvers;
        poses = crowd.poses();
        dodgeControl = new CrowdDodgeControl(crowd, new Hit());
        wayfinder = new CrowdWayfinder(crowd, budget);
    }

    @Override
    public OrderSpec adapt(int agent, OrderSpec order) {
        return Refusals.requireNot(ControlsOrder.class, order, poses, agent);
    }

    @Override
    public boolean tryStart(int agent, OrderSpec order) {
        ManeuverSpec spec = ManeuverSpec.of(order);
        if (spec == null) {
            return false;
        }
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        if (maneuvering == null) {
            Body body = new Body(poses.kind(agent), poses.team(agent), poses.position(agent));
            poses.copyTo(agent, body);
            crowd.commands().stop(agent, Status.IDLE);
            maneuvering = maneuvers.add(agent, body);
        }
        maneuvers.start(maneuvering, spec);
        return true;
    }

    @Override
    public void moveTo(int agent, Destination destination) {
        endManeuver(agent).moveTo(agent, destination);
    }

    @Override
    public void routeTowards(int agent, Destination destination, double speed, boolean crowded) {
        endManeuver(agent).routeTowards(agent, destination, speed, crowded);
    }

    @Override
    public void routeRoundBlockers(int agent) {
        crowd.commands().routeRoundBlockers(agent);
    }

    @Override
    public void headFor(int agent, double x, double y, double z, double speed) {
        endManeuver(agent).headFor(agent, x, y, speed);
    }

    @Override
    public void steer(int agent, double velocityX, double velocityY) {
        if (velocityX == 0 && velocityY == 0) {
            endManeuver(agent).letRest(agent, Status.IDLE);
        } else {
            endManeuver(agent).steer(agent, velocityX, velocityY);
        }
    }

    @Override
    public void stop(int agent, Status status) {
        endManeuver(agent).stop(agent, status);
    }

    @Override
    public void endMove(int agent, Destination destination, Status status) {
        endManeuver(agent).endMove(agent, destination, status);
    }

    @Override
    public void turnWhileIdle(int agent, double heading) {
        crowd.commands().turnWhileIdle(agent, heading);
    }

    @Override
    public void face(int agent, double heading) {
        if (Double.isNaN(heading)) {
            crowd.commands().faceForward(agent);
        } else {
            crowd.commands().face(agent, heading);
        }
    }

    @Override
    public double facing(int agent) {
        return poses.facing(agent);
    }

    @Override
    public void setManualVelocity(int agent, double velocityX, double velocityY) {
        crowd.edits().makeKinematic(agent);
        setVelocity(agent, velocityX, velocityY);
    }

    @Override
    public void teleport(int agent, Vec3 position) {
        crowd.edits().teleport(agent, position.x(), position.y(), position.z());
        crowd.crossings().forget(agent);
        if (maneuvers.byAgent.get(agent) != null) {
            maneuvers.teleport(agent, poses.position(agent));
        }
    }

    @Override
    public void setPosition(int agent, double x, double y, double z) {
        crowd.edits().setPosition(agent, x, y, z);
    }

    @Override
    public void setVelocity(int agent, double x, double y) {
        crowd.edits().setVelocity(agent, x, y);
    }

    @Override
    public void shove(int agent, double dx, double dy) {
        crowd.edits().shove(agent, dx, dy);
    }

    @Override
    public void change(int agent, Kind kind, int team) {
        crowd.edits().change(agent, kind, team);
        if (maneuvers.byAgent.get(agent) != null) {
            maneuvers.change(agent, kind, team, poses.position(agent));
        }
    }

    @Override
    public void setStunned(int agent, boolean stunned) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        if (maneuvering != null) {
            maneuvering.setStunned(stunned);
        }
        crowd.commands().setStunned(agent, stunned);
    }

    @Override
    public void remove(int agent) {
        crowd.remove(agent);
        maneuvers.byAgent.set(agent, null);
    }

    @Override
    public Poses poses() {
        return poses;
    }

    @Override
    public double groundSpeed(int agent) {
        return poses.groundSpeed(agent);
    }

    @Override
    public Headway headway() {
        return crowd.headway();
    }

    @Override
    public Wayfinder wayfinder() {
        return wayfinder;
    }

    @Override
    public DodgeControl dodgeControl() {
        return dodgeControl;
    }

    @Override
    public NavQueries nav(int agent) {
        return crowd.headway().nav(agent);
    }

    @Override
    public @Nullable NavQueries navAmongBlockers(int agent) {
        return crowd.headway().navAmongBlockers(agent);
    }

    /** A maneuver has more statuses than the crowd, so its word counts. */
    @Override
    public Status status(int agent) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        return maneuvering != null ? maneuvering.status : poses.status(agent);
    }

    @Override
    public int count(Status status) {
        int count = poses.count(status);
        for (int agent = maneuvers.byAgent.next(0); agent >= 0; agent = maneuvers.byAgent.next(agent + 1)) {
            if (crowd.contains(agent)) {
                count += (status(agent) == status ? 1 : 0) - (poses.status(agent) == status ? 1 : 0);
            }
        }
        return count;
    }

    @Override
    public @Nullable Destination lastDestination(int agent) {
        return crowd.headway().destination(agent);
    }

    @Override
    public double costLeft(int agent) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        return maneuvering != null ? maneuvering.costLeft() : crowd.headway().costLeft(agent);
    }

    /** A group cannot all touch one point, so each passes it within the radius that they would fill if they stopped. */
    @Override
    public double passingRadius(int agent, Destination waypoint, double least) {
        return Math.max(least, waypoint.isPoint() ? crowd.headway().groupRadius(agent) : 0);
    }

    @Override
    public @Nullable LinkCrossing crossing(int agent) {
        LinkCrossings.Crossing on = crowd.crossings().of(agent);
        return on == null ? null : new LinkCrossing(on.link, on.from, on.to, on.progress());
    }

    @Override
    public @Nullable Order orderUnderWay(int agent, Order present) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        return maneuvering != null && maneuvering.spec != null ? present : Motor.super.orderUnderWay(agent, present);
    }

    @Override
    public Order inferOrder(int agent) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        Destination destination = crowd.headway().destination(agent);
        if (maneuvering != null && maneuvering.spec != null) {
            return Order.of(maneuvering.spec.order());
        } else if (destination != null) {
            return Order.moveTo(destination);
        }
        Vec2 velocity = crowd.headway().steeredVelocity(agent);
        if (velocity != null) {
            return Order.steer(velocity.x(), velocity.y());
        }
        return status(agent) == Status.HOLDING ? Order.HOLD : Order.STOP;
    }

    @Override
    public void drawReasons(int agent, DebugDraw draw) {
        ManeuverAgent maneuvering = maneuvers.byAgent.get(agent);
        if (maneuvering != null) {
            maneuvering.drawReasons(draw);
        }
        if (status(agent) != Status.MOVING) {
            return;
        }
        Kind kind = poses.kind(agent);
        Vec3 at = poses.position(agent);
        ForceArrows.draw(draw, Ink.STEERING, kind, at, poses.steering(agent));
        if (maneuvering == null) {
            poses.drawPath(draw, agent);
            ForceArrows.draw(draw, Ink.ROUTE, kind, at, crowd.headway().routeDirection(agent));
            ForceArrows.drawWish(draw, kind, at, poses.wish(agent));
        }
    }

    /** Takes the body from its maneuver, if it has one, and returns what gives it its next command. */
    private CrowdCommands endManeuver(int agent) {
        maneuvers.byAgent.set(agent, null);
        return crowd.commands();
    }
}
