package dev.drover.sim.internal.agents;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.body.Targeting;
import dev.drover.body.internal.IdPool;
import dev.drover.body.internal.PointGrid;
import dev.drover.body.internal.PointGrid.Filter;
import dev.drover.body.internal.Poses;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.body.internal.Teams;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Quarry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds agents by where they are. Its grids are built when first asked after a move, so a simulation that asks nothing
 * pays nothing.
 */
public final class AgentIndex implements PointGrid.Visitor {
    /** A group's own grid. */
    public static final class QuarryGroup {
        /** In order of index. */
        public final AgentId[] members;

        private final int[] indexes;
        private @Nullable PointGrid grid;
        private long version = -1;

        private QuarryGroup(List<AgentId> members) {
            this.members = members.toArray(new AgentId[0]);
            Arrays.sort(
                    this.members,
                    Comparator.comparingInt(AgentId::index).thenComparingInt(member -> -member.generation()));
            indexes = Arrays.stream(this.members).mapToInt(AgentId::index).toArray();
        }
    }

    /** In metres: how far above the asker's position a footprint is aimed at, so that shots clear the ground. */
    private static final double AIM_HEIGHT = 1;

    private final AgentTable agents;
    private final SimulatedWorld world;
    private final Sighting point = new Sighting();
    private final Sighting member = new Sighting();
    private final Map<Quarry, QuarryGroup> groups = new WeakHashMap<>();
    private final List<PointGrid> byTeam = new ArrayList<>();
    private long teamsVersion = -1;

    /** By agent: its team's number and its entry there, for updating the grids when one agent changes. */
    private int[] filedAs = {};

    private final Poses.BodyVisitor file = this::file;
    private long updates;
    private boolean isUpdated;
    private IntList listed = new IntList();

    public AgentIndex(AgentTable agents, SimulatedWorld world) {
        this.agents = agents;
        this.world = world;
    }

    /** The quarry as that agent sees it, which may be {@link PointGrid#NONE}. */
    public Target bind(Quarry quarry, int asker) {
        Footprint footprint = Footprint.of(quarry, world);
        if (footprint != null) {
            return (x, y, z, team, out) -> {
                footprint.nearestTo(x, y, z + AIM_HEIGHT * world.scale, out);
                return !footprint.isGone();
            };
        }
        QuarryGroup group = groupOf(quarry);
        Filter noticed = group == null ? kind -> targetingOf(asker).notices(kind) : Filter.ANY;
        return (x, y, z, team, out) -> {
            int agent = nearest(group, x, y, z, team, asker, noticed);
            if (agent != PointGrid.NONE) {
                agents.pose(agent, out);
            }
            return agent != PointGrid.NONE;
        };
    }

    /**
     * The one agent or point at which the asker would fire the weapon now, or null if there is none. Of a quarry of
     * several, it takes only an agent that the test admits.
     */
    public @Nullable Quarry pick(Quarry quarry, Vec3 from, int team, int asker, Weapon weapon, IntPredicate admitted) {
        Footprint footprint = Footprint.of(quarry, world);
        if (footprint != null) {
            Vec3 eye = from.plus(new Vec3(0, 0, AIM_HEIGHT * world.scale));
            footprint.nearestTo(eye.x(), eye.y(), eye.z(), point);
            return footprint.isGone()
                    ? null
                    : Quarry.point(
                            footprint.aimPointNear(new Vec3(point.x(), point.y(), point.z()), eye, weapon.radius()));
        }
        List<AgentId> members = quarry.agents().orElse(List.of());
        if (members.size() == 1) {
            return agents.isInWorld(members.get(0)) && members.get(0).index() != asker ? quarry : null;
        }
        QuarryGroup group = groupOf(quarry);
        Targeting targeting = targetingOf(asker);
        Filter wanted = new Filter() {
            @Override
            public boolean admits(Kind kind) {
                return group != null || (targeting.notices(kind) && targeting.mayAttack(kind));
            }

            @Override
            public boolean admitsAgent(int agent) {
                return admitted.test(agent);
            }
        };
        int agent = nearest(group, from.x(), from.y(), from.z(), team, asker, wanted);
        return agent == PointGrid.NONE ? null : Quarry.agent(agents.ids.idAt(agent));
    }

    /** Null unless the quarry names its agents. */
    public @Nullable QuarryGroup groupOf(Quarry quarry) {
        List<AgentId> members = quarry.agents().orElse(null);
        if (members == null) {
            return null;
        }
        return members.size() == 1
                ? new QuarryGroup(members)
                : groups.computeIfAbsent(quarry, fresh -> new QuarryGroup(members));
    }

    /** Whether the living agent is in the world, and of the group or, with none, hostile to the team. */
    public boolean isAmong(@Nullable QuarryGroup group, int agent, int team) {
        if (group == null) {
            return agents.teams.areHostile(team, agents.team(agent)) && !agents.isAway(agent);
        }
        int index = Arrays.binarySearch(group.indexes, agent);
        while (index > 0 && group.indexes[index - 1] == agent) {
            index--;
        }
        return index >= 0 && agents.isInWorld(group.members[index]);
    }

    /** By the distance between positions. */
    public int nearest(double x, double y, double z, IntPredicate teams, double range) {
        point.setPoint(x, y, z);
        return nearestOfTeams(point, false, teams, 0, range, Filter.ANY);
    }

    /**
     * Of the group or, with none, of the team's enemies: the one with the smallest gap to the body, if that is below
     * the range.
     */
    public int nearestByGap(
            @Nullable QuarryGroup group, Sighting body, int team, int asker, double range, Filter filter) {
        return group == null
                ? nearestOfTeams(body, true, null, team, range, filter)
                : nearestOf(group, body, true, asker, range, filter);
    }

    /** Lists at least the bodies that come within that distance of the point, along each axis. */
    public void listNear(double x, double y, double reach, IntList out) {
        listWithin(x, y, reach, reach, team -> true, out);
    }

    /** The same for those of the group or, with none, for the team's enemies. */
    public void listAmong(@Nullable QuarryGroup group, int team, double x, double y, double reach, IntList out) {
        if (group == null) {
            listWithin(x, y, reach, reach, other -> agents.teams.areHostile(team, other), out);
        } else {
            listed = out;
            out.clear();
            gridOf(group).visitWithin(x, y, reach, reach, this);
        }
    }

    public void listWithin(double x, double y, double halfWidth, double halfHeight, IntPredicate filter, IntList out) {
        listed = out;
        out.clear();
        for (int team = 0; team < teams(); team++) {
            if (filter.test(team)) {
                team(team).visitWithin(x, y, halfWidth, halfHeight, this);
            }
        }
    }

    @Override
    public void visit(int agent, Kind kind, double x, double y, double z) {
        listed.add(agent);
    }

    /**
     * One agent has come, gone, moved or changed. A game may do that between any two questions, so the grids are
     * updated and not rebuilt.
     */
    public void update(int agent) {
        updates++;
        if (teamsVersion == agents.version) {
            isUpdated = true;
            if (agent < filedAs.length && filedAs[agent] >= 0) {
                team(filedAs[agent] % Teams.COUNT).drop(filedAs[agent] / Teams.COUNT);
            }
            fileByTeam(agent);
        }
    }

    /** An updated grid lists bodies in an order that depends on its past, which a step must not. */
    public void forgetUpdates() {
        teamsVersion = isUpdated ? -1 : teamsVersion;
        isUpdated = false;
    }

    /** One more than the highest team that has had agents. */
    public int teams() {
        if (teamsVersion != agents.version) {
            teamsVersion = agents.version;
            for (int team = 0; team < byTeam.size(); team++) {
                byTeam.get(team).clear();
            }
            reserve();
            Arrays.fill(filedAs, -1);
            agents.visitAll(file);
        }
        return byTeam.size();
    }

    /** Valid after {@link #teams}. */
    public PointGrid team(int team) {
        return byTeam.get(team);
    }

    private void fileByTeam(int agent) {
        reserve();
        filedAs[agent] = -1;
        if (agents.ids.isAlive(agent) && !agents.isAway(agent)) {
            agents.motor(agent).poses().visit(agent, file);
        }
    }

    private void file(int agent, int team, Kind kind, double x, double y, double z) {
        while (byTeam.size() <= team) {
            byTeam.add(new PointGrid());
        }
        int entry = byTeam.get(team).add(agent, kind, x, y, z);
        filedAs[agent] = entry * Teams.COUNT + team;
        if (entry > 2 * IdPool.MAX_AGENTS) {
            teamsVersion = -1;
        }
    }

    private void reserve() {
        int known = filedAs.length;
        if (known < agents.ids.indexLimit()) {
            filedAs = Arrays.copyOf(filedAs, agents.ids.indexLimit() * 9 / 8 + 16);
            Arrays.fill(filedAs, known, filedAs.length, -1);
        }
    }

    private int nearest(@Nullable QuarryGroup group, double x, double y, double z, int team, int asker, Filter filter) {
        point.setPoint(x, y, z);
        return group == null
                ? nearestOfTeams(point, false, null, team, Double.POSITIVE_INFINITY, filter)
                : nearestOf(group, point, false, asker, Double.POSITIVE_INFINITY, filter);
    }

    private Targeting targetingOf(int asker) {
        return asker == PointGrid.NONE ? Targeting.DEFAULTS : agents.kind(asker).targeting();
    }

    /** With no test of teams, of the team's enemies. */
    private int nearestOfTeams(
            Sighting from, boolean byGap, @Nullable IntPredicate teams, int team, double range, Filter filter) {
        int best = PointGrid.NONE;
        double limit = range;
        for (int other = 0; other < teams(); other++) {
            PointGrid grid = byTeam.get(other);
            boolean counts = teams == null ? agents.teams.areHostile(team, other) : teams.test(other);
            int agent = counts ? grid.nearest(from, byGap, PointGrid.NONE, limit, filter) : PointGrid.NONE;
            if (agent != PointGrid.NONE) {
                best = agent;
                limit = grid.nearestDistance;
            }
        }
        return best;
    }

    private int nearestOf(QuarryGroup group, Sighting from, boolean byGap, int asker, double range, Filter filter) {
        if (group.members.length == 1) {
            int only = group.indexes[0];
            boolean counts = agents.isInWorld(group.members[0])
                    && only != asker
                    && filter.admits(agents.kind(only))
                    && filter.admitsAgent(only);
            return counts && (Double.isInfinite(range) || gapTo(only, from) < range) ? only : PointGrid.NONE;
        }
        return gridOf(group).nearest(from, byGap, asker, range, filter);
    }

    private PointGrid gridOf(QuarryGroup group) {
        PointGrid grid = group.grid == null ? new PointGrid() : group.grid;
        group.grid = grid;
        if (group.version != agents.version + updates) {
            group.version = agents.version + updates;
            grid.clear();
            for (AgentId id : group.members) {
                if (agents.isInWorld(id)) {
                    agents.motor(id.index()).poses().visit(id.index(), grid);
                }
            }
        }
        return grid;
    }

    private double gapTo(int agent, Sighting from) {
        agents.pose(agent, member);
        return SurfaceDistance.between(from, member);
    }
}
