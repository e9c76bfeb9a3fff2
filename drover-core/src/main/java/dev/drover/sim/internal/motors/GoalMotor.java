package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.body.internal.Poses;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Order;
import dev.drover.sim.internal.agents.Motor;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What the motors outside the crowd have in common: each body is a {@link GoalSeeker}, and finds its own way. */
abstract class GoalMotor implements Motor, Poses {
    private final double scale;

    GoalMotor(double scale) {
        this.scale = scale;
    }

    abstract GoalSeeker seeker(int agent);

    /** The lowest index from this one on whose body it holds, or -1. */
    abstract int next(int agent);

    @Override
    public void moveTo(int agent, Destination destination) {
        seek(agent, destination, true, Double.POSITIVE_INFINITY);
    }

    @Override
    public void routeTowards(int agent, Destination destination, double speed, boolean crowded) {
        seek(agent, destination, false, speed);
    }

    @Override
    public void headFor(int agent, double x, double y, double z, double speed) {
        seeker(agent).seekGoal().setPoint(x, y, z, speed, true);
    }

    @Override
    public void steer(int agent, double velocityX, double velocityY) {
        if (velocityX == 0 && velocityY == 0) {
            stop(agent, Status.IDLE);
        } else {
            seeker(agent).seekGoal().setVelocity(body(agent), velocityX, velocityY);
        }
    }

    @Override
    public void stop(int agent, Status status) {
        seeker(agent).stand(status);
    }

    @Override
    public void setStunned(int agent, boolean stunned) {
        seeker(agent).setStunned(stunned);
    }

    @Override
    public Poses poses() {
        return this;
    }

    @Override
    public Headway headway() {
        return Headway.UNHINDERED;
    }

    @Override
    public @Nullable NavQueries nav(int agent) {
        return null;
    }

    @Override
    public Status status(int agent) {
        return seeker(agent).status();
    }

    @Override
    public int count(Status status) {
        int count = 0;
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            count += status(agent) == status ? 1 : 0;
        }
        return count;
    }

    @Override
    public @Nullable Destination lastDestination(int agent) {
        MoveGoal goal = seeker(agent).goal();
        return goal == null ? null : goal.destination;
    }

    /** A body that is blocked here has no other way to try. */
    @Override
    public @Nullable Destination activeDestination(int agent) {
        return status(agent) == Status.MOVING ? lastDestination(agent) : null;
    }

    @Override
    public double costLeft(int agent) {
        return seeker(agent).costLeft();
    }

    /** The body stops within its arrival radius, so it must count as past before that. */
    @Override
    public double passingRadius(int agent, Destination waypoint, double least) {
        return least + (kind(agent).radius() + kind(agent).arrivalRadius(scale));
    }

    @Override
    public Order inferOrder(int agent) {
        MoveGoal goal = seeker(agent).goal();
        return goal != null ? goal.toOrder(body(agent)) : status(agent) == Status.HOLDING ? Order.HOLD : Order.STOP;
    }

    @Override
    public Kind kind(int agent) {
        return body(agent).kind();
    }

    @Override
    public int team(int agent) {
        return body(agent).team();
    }

    @Override
    public Vec3 position(int agent) {
        return body(agent).position();
    }

    @Override
    public Vec2 velocity(int agent) {
        Body body = body(agent);
        return new Vec2(body.velocityX(), body.velocityY());
    }

    @Override
    public double heading(int agent) {
        return body(agent).heading();
    }

    @Override
    public void pose(int agent, Sighting out) {
        body(agent).locate(0, 0, 0, 0, out);
    }

    @Override
    public void visit(int agent, BodyVisitor visitor) {
        Body body = body(agent);
        visitor.visit(agent, body.team(), body.kind(), body.x(), body.y(), body.z());
    }

    @Override
    public void visitAll(BodyVisitor visitor) {
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            visit(agent, visitor);
        }
    }

    @Override
    public void readPoses(float[] out) {
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            Body body = body(agent);
            Poses.write(out, agent, body.x(), body.y(), body.z(), body.heading());
        }
    }

    @Override
    public void readVelocities(float[] out) {
        for (int agent = next(0); agent >= 0; agent = next(agent + 1)) {
            Body body = body(agent);
            out[2 * agent] = (float) body.velocityX();
            out[2 * agent + 1] = (float) body.velocityY();
        }
    }

    void drawBodies(DebugDraw draw, IntFunction<Stance> stances) {
        for (int agent = next(0); agent >= 0 && draw.wants(Ink.BODY); agent = next(agent + 1)) {
            Body body = body(agent);
            Kind kind = body.kind();
            if (kind.shape().isSphere()) {
                draw.flyer(agent, body.team(), body.x(), body.y(), body.z(), kind.radius(), body.heading());
            } else {
                draw.body(
                        agent,
                        body.team(),
                        body.x(),
                        body.y(),
                        body.z(),
                        kind.radius(),
                        kind.height(stances.apply(agent)),
                        body.heading());
            }
        }
    }

    final Body body(int agent) {
        return seeker(agent).body();
    }

    private void seek(int agent, Destination destination, boolean arrives, double speed) {
        MoveGoal goal = seeker(agent).seekGoal();
        if (!destination.equals(goal.destination)) {
            Vec2 over = MoveGoal.pointOf(destination, body(agent), agent);
            goal.setPoint(over.x(), over.y(), destination.z().orElse(body(agent).z()), speed, true);
        }
        goal.destination = destination;
        goal.arrives = arrives;
        goal.speed = speed;
    }
}
