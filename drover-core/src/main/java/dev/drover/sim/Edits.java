package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import java.util.Locale;

/** Changes to the agents of a simulation, between steps. An agent keeps its id and its order through all of them. */
public final class Edits {
    private final Agents agents;
    private final Directory directory;
    private final Missions missions;
    private final Drivers drivers;
    private final Shocks shocks;
    private final Tweens tweens;

    Edits(Missions missions, Shocks shocks, Tweens tweens) {
        this.missions = missions;
        this.shocks = shocks;
        this.tweens = tweens;
        agents = missions.agents;
        directory = missions.directory;
        drivers = missions.drivers;
    }

    /**
     * For another speed, radius or movement class, as with {@link Kind#withSpeed}. One that no longer fits is moved to the nearest
     * place where it does. A walker and a vehicle can become each other, a flyer stays one, and a runner's kind is fixed.
     */
    public void setKind(AgentId agent, Kind kind) {
        int slot = agents.roster.slotOf(agent);
        Locomotion was = agents.kind(slot).locomotion();
        if (was == Locomotion.RUNNER
                || kind.locomotion() == Locomotion.RUNNER
                || (was == Locomotion.FLYER) != (kind.locomotion() == Locomotion.FLYER)) {
            throw new IllegalArgumentException("a " + nameOf(was) + " cannot be given the kind of a "
                    + nameOf(kind.locomotion()) + "; remove it and spawn another");
        }
        change(slot, kind, agents.team(slot));
    }

    public void setTeam(AgentId agent, int team) {
        int slot = agents.roster.slotOf(agent);
        change(slot, agents.kind(slot), Teams.check(team));
    }

    /** Puts it at rest at the nearest place where it fits, as a spawn would. It finds its way anew from there. */
    public void teleport(AgentId agent, Vec3 position) {
        int slot = agents.roster.slotOf(agent);
        agents.requireOnMap(position.x(), position.y());
        Require.coordinate("z", position.z());
        if (agents.isInCrowd(slot)) {
            agents.crowd.hands().teleport(slot, position.x(), position.y(), position.z());
            agents.crowd.passages().forget(slot);
        }
        if (agents.actor(slot) instanceof Rider rider) {
            rider.runner.teleport(position);
        } else if (agents.actor(slot) instanceof Driver driver) {
            drivers.put(driver, position, true);
        }
        directory.refile(slot);
        missions.disturb(slot);
        tweens.jump(slot);
    }

    /** Throws it by (dx, dy) in that time, ever more slowly, and stuns it meanwhile. Walls and other bodies stop it. */
    public void knockBack(AgentId agent, double dx, double dy, double seconds) {
        int slot = agents.roster.slotOf(agent);
        Require.between(
                "the distance",
                Numbers.length(dx, dy),
                0,
                1e6 * agents.kind(slot).radius());
        shocks.knock(slot, dx, dy, Require.between("seconds", seconds, 1e-3, 3600));
    }

    /** It brakes and does nothing for that long, or for the rest of a longer stun. Its status stays. 0 ends a stun. */
    public void stun(AgentId agent, double seconds) {
        shocks.stun(agents.roster.slotOf(agent), Require.between("seconds", seconds, 0, Double.POSITIVE_INFINITY));
    }

    /** For a game that owns the positions: it is there now, or as near as it fits, and goes on as it was. Only a flyer and a runner heed z. */
    public void setPosition(AgentId agent, double x, double y, double z) {
        int slot = agents.roster.slotOf(agent);
        agents.requireOnMap(x, y);
        setPosition(slot, x, y, Require.coordinate("z", z));
        directory.refile(slot);
    }

    /** The same for all but runners and those on links, from an array laid out as {@link Simulation#readPoses} fills it. Headings are not read. */
    public void setPositions(float[] poses) {
        agents.requireRoomIn(poses, 4);
        for (int slot = 0; slot < agents.roster.slots(); slot++) {
            if (agents.roster.isAlive(slot)) {
                agents.requireOnMap(poses[4 * slot], poses[4 * slot + 1]);
                Require.coordinate("z", poses[4 * slot + 2]);
            }
        }
        for (int slot = 0; slot < agents.roster.slots(); slot++) {
            if (agents.roster.isAlive(slot) && !(agents.actor(slot) instanceof Rider)) {
                setPosition(slot, poses[4 * slot], poses[4 * slot + 1], poses[4 * slot + 2]);
            }
        }
        agents.version++;
    }

    /** Tells a body that is not a runner how it really moved, so that one that the game's physics stops notices. It is cut to its top speed. */
    public void setVelocity(AgentId agent, double x, double y) {
        int slot = agents.roster.slotOf(agent);
        double share = Math.min(1, agents.kind(slot).speed() / Require.finite("the velocity", Numbers.length(x, y)));
        if (agents.isInCrowd(slot)) {
            agents.crowd.hands().setVelocity(slot, share * x, share * y);
        } else if (agents.actor(slot) instanceof Driver driver) {
            driver.body.setVelocity(share * x, share * y, driver.body.velocityZ());
        } else {
            throw new IllegalArgumentException("this is a runner; push it through runner()");
        }
    }

    private void setPosition(int slot, double x, double y, double z) {
        if (agents.isInCrowd(slot)) {
            agents.crowd.hands().correct(slot, x, y);
        } else if (agents.actor(slot) instanceof Driver driver) {
            drivers.put(driver, new Vec3(x, y, z), false);
        } else if (agents.actor(slot) instanceof Rider rider) {
            rider.runner.teleport(new Vec3(x, y, z));
        }
    }

    private void change(int slot, Kind kind, int team) {
        Kind before = agents.kind(slot);
        boolean sameTeam = team == agents.team(slot);
        if (kind.equals(before) && sameTeam) {
            return;
        }
        if (agents.isInCrowd(slot)) {
            agents.crowd.hands().change(slot, kind, team);
        }
        if (agents.actor(slot) instanceof Rider rider) {
            rider.setTeam(team);
        } else if (agents.actor(slot) instanceof Driver driver) {
            drivers.change(driver, kind, team);
        }
        directory.refile(slot);
        if (!sameTeam
                || kind.radius() != before.radius()
                || !kind.movementClass().equals(before.movementClass())) {
            missions.disturb(slot);
        }
    }

    private static String nameOf(Locomotion locomotion) {
        return locomotion.name().toLowerCase(Locale.ROOT);
    }
}
