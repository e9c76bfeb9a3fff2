package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.motors.Refusals;
import java.util.List;
import java.util.Objects;

/**
 * Changes to the agents of a simulation, between steps. An agent keeps its id through all of them, and its order unless
 * it is put away.
 */
public final class Edits {
    private final Systems systems;
    private final AgentTable agents;

    Edits(Systems systems) {
        this.systems = systems;
        agents = systems.agents;
    }

    /**
     * Prepares the whole map for routing bodies of that size and movement class, which their first spawn would
     * otherwise do. That takes seconds on the largest maps, so call it while a level loads. It changes no result.
     */
    public void prepare(Kind kind) {
        systems.motors.prepare(kind);
    }

    /**
     * For another speed, radius or movement class, as with {@link Kind#withSpeed}. One that no longer fits is moved to
     * the nearest place where it does. A body on the ground that is given a flyer's kind takes off, and a flyer that is
     * given another drops to the floor under it. A runner's kind is fixed.
     */
    public void setKind(AgentId agent, Kind kind) {
        int index = agents.ids.indexOf(agent);
        Refusals.requireChangeable(agents.kind(index), kind);
        agents.stances.set(index, kind, agents.stances.of(index));
        if (!systems.motors.wouldTakeOffOrLand(index, kind)) {
            change(index, kind, agents.team(index));
        } else {
            systems.orders.changeMotor(index, () -> systems.motors.takeOffOrLand(index, kind));
            systems.notePlaced(index);
        }
    }

    /**
     * Takes its body out of the world, as into a transport, a tower or a bed, and ends its orders. It keeps its id, its
     * tag and its mind, which goes on thinking. Its status is {@link Status#AWAY}, and nothing finds, meets or hits it.
     *
     * <p>Its position stays until {@link #setPosition} changes it, and may be inside a wall. From there it can fire,
     * engage and guard. Any other order starts when it is brought out. A runner cannot be put away.
     */
    public void putAway(AgentId agent) {
        int index = agents.ids.indexOf(agent);
        Refusals.requireCanBePutAway(agents.kind(index));
        if (!agents.isAway(index)) {
            systems.orders.order(List.of(agent), Order.STOP);
            systems.motors.putAway(index);
            systems.agentIndex.update(index);
            systems.orders.noteEdit(index);
        }
    }

    /**
     * Puts an agent that is away at the nearest free place, and starts its order. On the ground, that is clear of other
     * bodies if there is room within 32 radii.
     */
    public void bringOut(AgentId agent, Vec3 position) {
        int index = agents.ids.indexOf(agent);
        systems.world.requireWithin(position.x(), position.y(), position.z());
        if (!agents.isAway(index)) {
            throw new IllegalArgumentException(agent + " has not been put away");
        }
        systems.motors.bringOut(index, position);
        systems.notePlaced(index);
        systems.orders.restart(index);
        systems.orders.noteEdit(index);
    }

    /**
     * A body that cannot crouch stays standing. One that crouches stands up when a new order sends it anywhere, other
     * than {@link Order#steer} and {@link Order#MANUAL}.
     */
    public void setStance(AgentId agent, Stance stance) {
        int index = agents.ids.indexOf(agent);
        agents.stances.set(index, agents.kind(index), Objects.requireNonNull(stance, "stance"));
    }

    /** Has the agent get out of the way of shots or hazards from now on, whatever its order. At first it does not. */
    public void setDodging(AgentId agent, Dodging dodging) {
        systems.dodging.set(agents.ids.indexOf(agent), Objects.requireNonNull(dodging, "dodging"));
    }

    public void setTeam(AgentId agent, int team) {
        int index = agents.ids.indexOf(agent);
        change(index, agents.kind(index), Teams.check(team));
    }

    /** Puts it at rest at the nearest place where it fits, as a spawn would. It finds its way anew from there. */
    public void teleport(AgentId agent, Vec3 position) {
        int index = agents.ids.indexOf(agent);
        systems.world.requireWithin(position.x(), position.y(), position.z());
        agents.motor(index).teleport(index, position);
        systems.notePlaced(index);
        systems.orders.noteEdit(index);
    }

    /** Throws it by (dx, dy) in that time, ever more slowly, and stuns it meanwhile. Walls and other bodies stop it. */
    public void knockBack(AgentId agent, double dx, double dy, double seconds) {
        int index = agents.ids.indexOf(agent);
        Require.between(
                "the distance",
                Numbers.length(dx, dy),
                0,
                1e6 * agents.kind(index).radius());
        systems.stuns.knockBack(index, dx, dy, Require.between("seconds", seconds, 1e-3, 3600));
    }

    /** It brakes and does nothing for that long, or for the rest of a longer stun. Its status stays. 0 ends a stun. */
    public void stun(AgentId agent, double seconds) {
        systems.stuns.stun(agents.ids.indexOf(agent), Require.between("seconds", seconds, 0, Double.POSITIVE_INFINITY));
    }

    /**
     * For a game that owns the positions: it is there now, or as near as it fits, and goes on as it was. A body on a
     * terrain stands on the floor that is nearest to z, unless its order is {@link Order#MANUAL}, which lets it jump.
     */
    public void setPosition(AgentId agent, double x, double y, double z) {
        int index = agents.ids.indexOf(agent);
        systems.world.requireWithin(x, y, z);
        agents.motor(index).setPosition(index, x, y, z);
        systems.agentIndex.update(index);
    }

    /**
     * The same for all but runners and those on links, from an array laid out as {@link Simulation#readPoses} fills it.
     * Headings are not read.
     */
    public void setPositions(float[] poses) {
        agents.requireRoomIn(poses, 4);
        for (int index = 0; index < agents.ids.indexLimit(); index++) {
            if (agents.ids.isAlive(index)) {
                systems.world.requireWithin(poses[4 * index], poses[4 * index + 1], poses[4 * index + 2]);
            }
        }
        for (int index = 0; index < agents.ids.indexLimit(); index++) {
            if (agents.ids.isAlive(index)) {
                agents.motor(index).syncPosition(index, poses[4 * index], poses[4 * index + 1], poses[4 * index + 2]);
            }
        }
        agents.version++;
    }

    /**
     * Tells a body that is not a runner how it really moved, so that one that the game's physics stops notices. It is
     * cut to its top speed on the ground where it is.
     */
    public void setVelocity(AgentId agent, double x, double y) {
        int index = agents.ids.indexOf(agent);
        double topSpeed = agents.kind(index).speed() * agents.motor(index).groundSpeed(index);
        double share = Math.min(1, topSpeed / Require.finite("the velocity", Numbers.length(x, y)));
        agents.motor(index).setVelocity(index, share * x, share * y);
    }

    private void change(int index, Kind kind, int team) {
        Kind before = agents.kind(index);
        boolean sameTeam = team == agents.team(index);
        if (kind.equals(before) && sameTeam) {
            return;
        }
        agents.motor(index).change(index, kind, team);
        systems.agentIndex.update(index);
        if (!sameTeam
                || kind.radius() != before.radius()
                || !kind.movementClass().equals(before.movementClass())
                || !kind.targeting().equals(before.targeting())
                || !kind.traits().equals(before.traits())) {
            systems.orders.noteEdit(index);
        }
    }
}
