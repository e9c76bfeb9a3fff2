package dev.drover.sim.internal.agents;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.Poses;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Order;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What a simulation knows of every agent, by its index: its id, its motor, its present order and its tag. */
public final class AgentTable {
    public final IdPool ids = new IdPool();
    public final Teams teams = new Teams();
    public final EventLog events = new EventLog();
    public final Tags tags = new Tags();
    public final Stances stances = new Stances();
    public final PresentOrders orders = new PresentOrders(ids);

    /**
     * The attackers that are in range, or have only just slipped out of it. Each is {@code HOLDING}, even while its
     * motor moves it.
     */
    public final BitSet attacking = new BitSet();

    /** The dodgers that wait for a hazard to end. Each is {@code BLOCKED}, though its motor would go on. */
    public final BitSet waitingAtHazard = new BitSet();

    /** It grows whenever many agents may have moved. */
    public long version;

    private final List<Motor> motors = new ArrayList<>();
    private final Sighting sighting = new Sighting();

    /** By agent: the number of its motor in that list. Those beyond the end have the first. */
    private byte[] motorOf = {};

    /** The first motor holds every agent that has not been assigned to another. */
    public void register(Motor motor) {
        motors.add(motor);
    }

    public Motor motor(int agent) {
        return motors.get(agent < motorOf.length ? motorOf[agent] : 0);
    }

    /** Notes that the motor holds the agent's body from now on. */
    public void assign(int agent, Motor motor) {
        int number = motors.indexOf(motor);
        if (agent >= motorOf.length && number != 0) {
            motorOf = Arrays.copyOf(motorOf, agent + agent / 2 + 16);
        }
        if (agent < motorOf.length) {
            motorOf[agent] = (byte) number;
        }
    }

    /** Takes out the agent and its body. Its index is free from then on. */
    public void remove(int agent) {
        motor(agent).remove(agent);
        assign(agent, motors.get(0));
        orders.set(agent, Order.STOP);
        tags.set(agent, 0);
        stances.standUp(agent);
        ids.remove(agent);
    }

    public void report(int agent, int event) {
        events.add(ids.idAt(agent), event);
    }

    /**
     * Reports the event that goes with a new status, if there is one. {@code MOVING} means that the agent goes on
     * again.
     */
    public void reportStatus(int agent, Status status) {
        switch (status) {
            case MOVING -> report(agent, EventLog.RESUMED);
            case ARRIVED -> report(agent, EventLog.ARRIVED);
            case UNREACHABLE -> report(agent, EventLog.UNREACHABLE);
            case BLOCKED -> report(agent, EventLog.BLOCKED);
            case HIDDEN -> report(agent, EventLog.HIDDEN);
            case CORNERED -> report(agent, EventLog.CORNERED);
            case IDLE, HOLDING, AWAY -> {}
        }
    }

    public Kind kind(int agent) {
        return motor(agent).poses().kind(agent);
    }

    public int team(int agent) {
        return motor(agent).poses().team(agent);
    }

    public Vec3 position(int agent) {
        return motor(agent).poses().position(agent);
    }

    public double heading(int agent) {
        return motor(agent).poses().heading(agent);
    }

    public void pose(int agent, Sighting out) {
        motor(agent).poses().pose(agent, out);
        out.setStance(stances.of(agent));
    }

    /** Whether the living agent has been put away. */
    public boolean isAway(int agent) {
        return !motor(agent).isInWorld();
    }

    /** Whether the agent is alive, and not put away. */
    public boolean isInWorld(AgentId id) {
        return ids.contains(id) && !isAway(id.index());
    }

    /** As the game is told it. */
    public Status status(int agent) {
        Status own = motor(agent).status(agent);
        if (attacking.get(agent) && !isAway(agent)) {
            return Status.HOLDING;
        }
        return own == Status.MOVING && waitingAtHazard.get(agent) ? Status.BLOCKED : own;
    }

    public int count(Status status) {
        int count = 0;
        for (int number = 0; number < motors.size(); number++) {
            count += motors.get(number).count(status);
        }
        for (int agent = attacking.nextSetBit(0); agent >= 0; agent = attacking.nextSetBit(agent + 1)) {
            count += miscount(agent, status);
        }
        for (int agent = waitingAtHazard.nextSetBit(0); agent >= 0; agent = waitingAtHazard.nextSetBit(agent + 1)) {
            count += attacking.get(agent) ? 0 : miscount(agent, status);
        }
        return count;
    }

    /** What must be added to the motors' count of a status for an agent whose own status may differ. */
    private int miscount(int agent, Status status) {
        return (status(agent) == status ? 1 : 0) - (motor(agent).status(agent) == status ? 1 : 0);
    }

    /** Tells the visitor of each body that is in the world. */
    public void visitAll(Poses.BodyVisitor visitor) {
        for (int number = 0; number < motors.size(); number++) {
            if (motors.get(number).isInWorld()) {
                motors.get(number).poses().visitAll(visitor);
            }
        }
    }

    public void readPoses(float[] out) {
        for (int number = 0; number < motors.size(); number++) {
            motors.get(number).poses().readPoses(out);
        }
    }

    public void readVelocities(float[] out) {
        for (int number = 0; number < motors.size(); number++) {
            motors.get(number).poses().readVelocities(out);
        }
    }

    public void readVelocities3d(float[] out) {
        for (int agent = 0; agent < ids.indexLimit(); agent++) {
            if (ids.isAlive(agent)) {
                pose(agent, sighting);
                out[3 * agent] = (float) sighting.velocityX();
                out[3 * agent + 1] = (float) sighting.velocityY();
                out[3 * agent + 2] = (float) sighting.velocityZ();
            }
        }
    }

    /** Throws unless the array has that many floats for each index. */
    public void requireRoomIn(float[] array, int each) {
        if (array.length < each * ids.indexLimit()) {
            throw new IllegalArgumentException(
                    "the array must hold " + each * ids.indexLimit() + " floats, but holds " + array.length);
        }
    }

    /** The motors are restored afterwards, and each claims its agents. */
    public void restoreIds(StateReader in) {
        Arrays.fill(motorOf, (byte) 0);
        version++;
        ids.restore(in);
    }

    /** Assigns an agent that a save names, and returns its index. Throws unless it is alive and still unassigned. */
    public int claim(long saved, Motor motor) {
        int agent = ids.requireAlive(saved);
        if (!motor(agent).equals(motors.get(0))) {
            throw new BadStateException("agent " + agent + " is listed twice");
        }
        assign(agent, motor);
        return agent;
    }
}
