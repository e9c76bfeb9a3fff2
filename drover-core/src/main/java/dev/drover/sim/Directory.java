package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds agents by where they are. Its grids are built when first asked after a move, so a simulation that asks nothing pays nothing. */
final class Directory {
    /** A group's own grid. */
    private static final class Group {
        final AgentId[] members;
        final Locator locator = new Locator();
        long version = -1;

        Group(List<AgentId> members) {
            this.members = members.toArray(new AgentId[0]);
        }
    }

    private final Agents agents;
    private final Sighting scratch = new Sighting();
    private final Map<Quarry, Group> groups = new WeakHashMap<>();
    private final List<Locator> byTeam = new ArrayList<>();
    private long teamsVersion = -1;

    Directory(Agents agents) {
        this.agents = agents;
    }

    /** The quarry as the agent in that slot sees it. */
    Target bind(Quarry quarry, int asker) {
        if (quarry.point != null) {
            return Target.at(quarry.point);
        }
        Group group = groupOf(quarry);
        return (x, y, z, team, out) -> {
            int slot = nearest(group, x, y, z, team, asker);
            if (slot != Locator.NONE) {
                agents.sight(slot, out);
            }
            return slot != Locator.NONE;
        };
    }

    /** The one agent or point that the quarry stands for now, or null if there is none. */
    @Nullable
    Quarry pick(Quarry quarry, Vec3 from, int team, int asker) {
        if (quarry.point != null) {
            return quarry;
        }
        int slot = nearest(groupOf(quarry), from.x(), from.y(), from.z(), team, asker);
        return slot == Locator.NONE ? null : Quarry.agent(agents.roster.idAt(slot));
    }

    int nearestEnemy(double x, double y, double z, int team, double range) {
        int best = Locator.NONE;
        double limit = range * range;
        for (int other = 0; other < teams(); other++) {
            Locator locator = byTeam.get(other);
            int slot = locator.isEmpty() || !agents.teams.areHostile(team, other)
                    ? Locator.NONE
                    : locator.nearest(x, y, z, Locator.NONE, limit);
            if (slot != Locator.NONE) {
                best = slot;
                limit = locator.nearestSquared;
            }
        }
        return best;
    }

    /** One more than the highest team that has had agents. */
    int teams() {
        if (teamsVersion != agents.version) {
            teamsVersion = agents.version;
            for (int team = 0; team < byTeam.size(); team++) {
                byTeam.get(team).clear();
            }
            for (int slot = 0; slot < agents.roster.slots(); slot++) {
                if (agents.roster.isAlive(slot)) {
                    int team = agents.team(slot);
                    while (byTeam.size() <= team) {
                        byTeam.add(new Locator());
                    }
                    file(slot, byTeam.get(team));
                }
            }
        }
        return byTeam.size();
    }

    /** Valid after {@link #teams}. */
    Locator team(int team) {
        return byTeam.get(team);
    }

    private @Nullable Group groupOf(Quarry quarry) {
        List<AgentId> members = quarry.agents;
        if (members == null) {
            return null;
        }
        return members.size() == 1 ? new Group(members) : groups.computeIfAbsent(quarry, fresh -> new Group(members));
    }

    private int nearest(@Nullable Group group, double x, double y, double z, int team, int asker) {
        if (group == null) {
            return nearestEnemy(x, y, z, team, Double.POSITIVE_INFINITY);
        } else if (group.members.length == 1) {
            return agents.roster.contains(group.members[0]) && group.members[0].index() != asker
                    ? group.members[0].index()
                    : Locator.NONE;
        }
        if (group.version != agents.version) {
            group.version = agents.version;
            group.locator.clear();
            for (AgentId member : group.members) {
                if (agents.roster.contains(member)) {
                    file(member.index(), group.locator);
                }
            }
        }
        return group.locator.nearest(x, y, z, asker, Double.POSITIVE_INFINITY);
    }

    private void file(int slot, Locator locator) {
        agents.sight(slot, scratch);
        locator.add(slot, Objects.requireNonNull(scratch.kind()), scratch.x(), scratch.y(), scratch.z());
    }
}
