package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.nav.Destination;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How agents outside the crowd carry out orders: each makes for its {@link Beacon} in its own way. */
record BeaconGait(Agents agents) implements Gait {

    @Override
    public void go(int slot, Destination destination) {
        actor(slot).makeFor().aimAt(destination, actor(slot).body(), slot, true, Double.POSITIVE_INFINITY);
    }

    @Override
    public void track(int slot, Destination destination, double speed, boolean crowded) {
        actor(slot).makeFor().aimAt(destination, actor(slot).body(), slot, false, speed);
    }

    @Override
    public void lead(int slot, double x, double y, double z, double speed) {
        actor(slot).makeFor().leadTo(x, y, z, speed, true);
    }

    @Override
    public void steer(int slot, double velocityX, double velocityY) {

        if (velocityX == 0 && velocityY == 0) {
            stop(slot, Status.IDLE);
        } else {
            actor(slot).makeFor().steer(actor(slot).body(), velocityX, velocityY);
        }
    }

    @Override
    public void stop(int slot, Status status) {
        actor(slot).stand(status);
    }

    @Override
    public void glance(int slot, double heading) {
        actor(slot).glance(heading);
    }

    @Override
    public @Nullable Destination goal(int slot) {
        Beacon beacon = actor(slot).beacon();
        return beacon == null || actor(slot).status() != Status.MOVING ? null : beacon.destination;
    }

    @Override
    public double costLeft(int slot) {
        return actor(slot).costLeft();
    }

    private Actor actor(int slot) {
        return Objects.requireNonNull(agents.actor(slot));
    }
}
