package dev.drover.sim.internal.shots;

import dev.drover.projectile.Weapon;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.agents.ValuePool;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An agent that has bursts, and how they have turned it. */
final class Shooter {

    final List<Burst> bursts = new ArrayList<>(1);

    /** The heading that a burst has had the motor keep, or NaN. */
    private double facing = Double.NaN;

    /** What the motor had been told before, to be given back. NaN faces forward. */
    private double formerFacing = Double.NaN;

    @Nullable
    Burst find(Weapon weapon) {
        for (int index = 0; index < bursts.size(); index++) {
            if (bursts.get(index).weapon.equals(weapon)) {
                return bursts.get(index);
            }
        }
        return null;
    }

    /** Whether the motor still keeps the heading that a burst gave it. */
    boolean isTurned(int agent, Motor motor) {
        return facing == motor.facing(agent);
    }

    void turnTo(int agent, Motor motor, double heading) {
        formerFacing = isTurned(agent, motor) ? formerFacing : motor.facing(agent);
        motor.face(agent, heading);
        facing = motor.facing(agent);
    }

    /** The heading waits until no burst needs the agent turned. */
    void faceAfterwards(double heading) {
        formerFacing = heading;
    }

    /** It leaves a heading that the agent has been given since. */
    void release(int agent, Motor motor) {
        if (isTurned(agent, motor)) {
            motor.face(agent, formerFacing);
        }
        facing = Double.NaN;
        formerFacing = Double.NaN;
    }

    void save(RecordWriter record, ValuePool<Weapon> weapons) {
        record.optionalNumber("facing", facing)
                .optionalNumber("formerFacing", formerFacing)
                .beginList("bursts");
        bursts.forEach(burst -> burst.save(record, weapons));
        record.end();
    }

    static Shooter read(SavedRecord saved, List<Weapon> weapons) {
        Shooter shooter = new Shooter();
        shooter.facing = saved.has("facing") ? saved.bounded("facing") : Double.NaN;
        shooter.formerFacing = saved.has("formerFacing") ? saved.bounded("formerFacing") : Double.NaN;
        saved.list("bursts").forEach(burst -> shooter.bursts.add(Burst.read(burst, weapons)));
        return shooter;
    }
}
