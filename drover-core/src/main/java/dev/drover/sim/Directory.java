package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds agents by where they are. Its grids are built when first asked after a move, so a simulation that asks nothing pays nothing. */
final class Directory implements Locator.Visitor {
    /** A group's own grid. */
    static final class Group {
        /** In order of index. */
        final AgentId[] members;

        private final int[] indexes;
        private @Nullable Locator locator;
        private long version = -1;

        private Group(List<AgentId> members) {
            this.members = members.toArray(new AgentId[0]);
            Arrays.sort(
                    this.members,
                    Comparator.comparingInt(AgentId::index).thenComparingInt(member -> -member.generation()));
            indexes = Arrays.stream(this.members).mapToInt(AgentId::index).toArray();
        }
    }

    private final Agents agents;
    private final Sighting scratch = new Sighting();
    private final Sighting point = new Sighting();
    private final Map<Quarry, Group> groups = new WeakHashMap<>();
    private final List<Locator> byTeam = new ArrayList<>();
    private long teamsVersion = -1;

    /** By slot: its team's number and its entry there, for mending the grids when one agent changes. */
    private int[] filedAs = {};

    private long mendings;
    private boolean isMended;
    private IntList listed = new IntList();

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

    /** Null for a point and for the nearest enemy. */
    @Nullable
    Group groupOf(Quarry quarry) {
        List<AgentId> members = quarry.agents;
        if (members == null) {
            return null;
        }
        return members.size() == 1 ? new Group(members) : groups.computeIfAbsent(quarry, fresh -> new Group(members));
    }

    /** Whether the living agent is of the group or, with none, hostile to the team. */
    boolean isAmong(@Nullable Group group, int slot, int team) {
        if (group == null) {
            return agents.teams.areHostile(team, agents.team(slot));
        }
        int index = Arrays.binarySearch(group.indexes, slot);
        while (index > 0 && group.indexes[index - 1] == slot) {
            index--;
        }
        return index >= 0 && agents.roster.contains(group.members[index]);
    }

    /** By the distance between positions. */
    int nearest(double x, double y, double z, TeamFilter filter, double range) {
        point.setPoint(x, y, z);
        return nearestOfTeams(point, false, filter, 0, range);
    }

    /** Of the group or, with none, of the team's enemies: the one with the smallest gap to the body, if that is below the range. */
    int nearestByGap(@Nullable Group group, Sighting body, int team, int asker, double range) {
        return group == null
                ? nearestOfTeams(body, true, null, team, range)
                : nearestOf(group, body, true, asker, range);
    }

    /** Lists at least the bodies that come within that distance of the point, along each axis. */
    void listNear(double x, double y, double reach, IntList out) {
        listWithin(x, y, reach, reach, TeamFilter.ANY, out);
    }

    void listWithin(double x, double y, double halfWidth, double halfHeight, TeamFilter filter, IntList out) {
        listed = out;
        out.clear();
        for (int team = 0; team < teams(); team++) {
            if (filter.admits(team, agents.teams)) {
                team(team).visitWithin(x, y, halfWidth, halfHeight, this);
            }
        }
    }

    @Override
    public void visit(int slot, Kind kind, double x, double y, double z) {
        listed.add(slot);
    }

    /** One agent has come, gone, moved or changed. A game may do that between any two questions, so the grids are mended and not rebuilt. */
    void refile(int slot) {
        mendings++;
        if (teamsVersion == agents.version) {
            isMended = true;
            if (slot < filedAs.length && filedAs[slot] >= 0) {
                team(filedAs[slot] % Teams.COUNT).drop(filedAs[slot] / Teams.COUNT);
            }
            fileByTeam(slot);
        }
    }

    /** A mended grid lists bodies in an order that depends on its past, which a step must not. */
    void forgetMendings() {
        teamsVersion = isMended ? -1 : teamsVersion;
        isMended = false;
    }

    /** One more than the highest team that has had agents. */
    int teams() {
        if (teamsVersion != agents.version) {
            teamsVersion = agents.version;
            for (int team = 0; team < byTeam.size(); team++) {
                byTeam.get(team).clear();
            }
            Arrays.fill(filedAs, -1);
            for (int slot = 0; slot < agents.roster.slots(); slot++) {
                fileByTeam(slot);
            }
        }
        return byTeam.size();
    }

    /** Valid after {@link #teams}. */
    Locator team(int team) {
        return byTeam.get(team);
    }

    private void fileByTeam(int slot) {
        if (slot >= filedAs.length) {
            int known = filedAs.length;
            filedAs = Arrays.copyOf(filedAs, agents.roster.slots() * 9 / 8 + 16);
            Arrays.fill(filedAs, known, filedAs.length, -1);
        }
        filedAs[slot] = -1;
        if (agents.roster.isAlive(slot)) {
            int team = agents.team(slot);
            while (byTeam.size() <= team) {
                byTeam.add(new Locator());
            }
            int entry = file(slot, byTeam.get(team));
            filedAs[slot] = entry * Teams.COUNT + team;
            teamsVersion = entry > 2 * Simulation.MAX_AGENTS ? -1 : teamsVersion;
        }
    }

    private int nearest(@Nullable Group group, double x, double y, double z, int team, int asker) {
        point.setPoint(x, y, z);
        return group == null
                ? nearestOfTeams(point, false, null, team, Double.POSITIVE_INFINITY)
                : nearestOf(group, point, false, asker, Double.POSITIVE_INFINITY);
    }

    /** With no filter, of the team's enemies. */
    private int nearestOfTeams(Sighting from, boolean byGap, @Nullable TeamFilter filter, int team, double range) {
        int best = Locator.NONE;
        double limit = range;
        for (int other = 0; other < teams(); other++) {
            Locator locator = byTeam.get(other);
            boolean counts = filter == null ? agents.teams.areHostile(team, other) : filter.admits(other, agents.teams);
            int slot = counts ? locator.nearest(from, byGap, Locator.NONE, limit) : Locator.NONE;
            if (slot != Locator.NONE) {
                best = slot;
                limit = locator.nearestDistance;
            }
        }
        return best;
    }

    private int nearestOf(Group group, Sighting from, boolean byGap, int asker, double range) {
        if (group.members.length == 1) {
            return agents.roster.contains(group.members[0]) && group.indexes[0] != asker
                    ? group.indexes[0]
                    : Locator.NONE;
        }
        Locator locator = group.locator == null ? new Locator() : group.locator;
        group.locator = locator;
        if (group.version != agents.version + mendings) {
            group.version = agents.version + mendings;
            locator.clear();
            for (AgentId member : group.members) {
                if (agents.roster.contains(member)) {
                    file(member.index(), locator);
                }
            }
        }
        return locator.nearest(from, byGap, asker, range);
    }

    private int file(int slot, Locator locator) {
        if (agents.isInCrowd(slot)) {
            return agents.crowd.poses().tell(slot, locator);
        }
        agents.sight(slot, scratch);
        return locator.add(slot, Objects.requireNonNull(scratch.kind()), scratch.x(), scratch.y(), scratch.z());
    }
}
