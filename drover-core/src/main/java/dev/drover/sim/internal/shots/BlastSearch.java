package dev.drover.sim.internal.shots;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.Visibility;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.projectile.Blast;
import dev.drover.projectile.Shot;
import dev.drover.projectile.Weapon;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.List;

/** Finds the bodies that a blast reaches. */
final class BlastSearch {
    /** In blast radii: how far from its surface a blast is taken to start, so that this does not stop it. */
    private static final double OFF_SURFACE = 1e-3;

    /** Friends must be this many blast radii from the target of a grenade, which may bounce on. */
    private static final double ROLLING = 1.4;

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Visibility visibility;
    private final IntList near = new IntList();
    private final Sighting center = new Sighting();
    private final Sighting body = new Sighting();

    BlastSearch(AgentTable agents, AgentIndex agentIndex, Space space) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        visibility = new Visibility(space);
    }

    /** For a shot that has exploded. The hit is that which ended its flight, if one did. */
    Blast blastOf(Shot shot, Hit hit) {
        Vec3 away = shot.outcome() == Shot.Outcome.BLOCKED ? hit.normal() : new Vec3(0, 0, 1);
        Vec3 at = shot.position().plus(away.times(OFF_SURFACE * shot.weapon().blast()));
        List<AgentId> victims = new ArrayList<>();
        listNear(shot.weapon(), shot.weapon().blast(), shot.team(), at, false);
        for (int index = 0; index < near.size(); index++) {
            AgentId agent = agents.ids.idAt(near.get(index));
            if (agent.equals(shot.obstacle()) || reaches(shot.weapon().blast(), at, agent.index())) {
                victims.add(agent);
            }
        }
        return new Blast(shot, victims);
    }

    /** Whether a blast there would hit anybody who is no enemy of the team. */
    boolean wouldCatchFriend(Weapon weapon, int team, Vec3 at) {
        double radius = (weapon.bounces() ? ROLLING : 1) * weapon.blast();
        listNear(weapon, radius, team, at, true);
        for (int index = 0; index < near.size(); index++) {
            if (reaches(radius, at, near.get(index))) {
                return true;
            }
        }
        return false;
    }

    private void listNear(Weapon weapon, double radius, int team, Vec3 at, boolean onlyFriends) {
        double reach = radius + weapon.radius();
        agentIndex.listWithin(
                at.x(),
                at.y(),
                reach,
                reach,
                other -> {
                    boolean isEnemy = agents.teams.areHostile(team, other);
                    return weapon.hits(other, isEnemy) && !(onlyFriends && isEnemy);
                },
                near);
        near.sort();
    }

    private boolean reaches(double radius, Vec3 at, int agent) {
        agents.pose(agent, body);
        center.setPoint(at.x(), at.y(), at.z());
        return SurfaceDistance.between(center, body) <= radius && visibility.showsAnyPart(body, at, Mask.SHOTS);
    }
}
