package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.crowd.internal.Reins;
import dev.drover.nav.Destination;
import org.jspecify.annotations.Nullable;

/** How members of the crowd carry out orders. A maneuver that drove one lets go of it. */
record CrowdGait(Agents agents) implements Gait {
    @Override
    public void go(int slot, Destination destination) {
        reins(slot).send(slot, destination);
    }

    @Override
    public void track(int slot, Destination destination, double speed, boolean crowded) {
        reins(slot).track(slot, destination, speed, crowded);
    }

    @Override
    public void lead(int slot, double x, double y, double z, double speed) {
        reins(slot).lead(slot, x, y, speed);
    }

    @Override
    public void steer(int slot, double velocityX, double velocityY) {
        if (velocityX == 0 && velocityY == 0) {
            reins(slot).letRest(slot, Status.IDLE);
        } else {
            reins(slot).steer(slot, velocityX, velocityY);
        }
    }

    @Override
    public void stop(int slot, Status status) {
        reins(slot).stop(slot, status);
    }

    @Override
    public void glance(int slot, double heading) {
        agents.crowd.reins().glance(slot, heading);
    }

    @Override
    public @Nullable Destination goal(int slot) {
        Status status = agents.status(slot);
        return status == Status.MOVING || status == Status.BLOCKED
                ? agents.crowd.progress().goal(slot)
                : null;
    }

    @Override
    public double costLeft(int slot) {
        return agents.crowd.progress().costLeft(slot);
    }

    private Reins reins(int slot) {
        agents.setActor(slot, null);
        return agents.crowd.reins();
    }
}
