package dev.drover.sim.internal.orders.targets;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Targeting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.sim.internal.orders.QuarryFormat;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Recent positions of those who are pursued. A pursuer routes to an old position for as long as that is close enough,
 * seen from where it is. So a horde shares a field that is seldom rebuilt, and small fields keep up near the quarry.
 */
public final class TargetTrails {
    /**
     * In cells: the range of the freshest position, and how far the quarry may move from that. Each older one has four
     * times both.
     */
    private static final double NEAREST = 24;

    private static final double DRIFT = 0.75;
    private static final int AGES = 6;

    /** More pursuers than this share fields, where fewer get paths. */
    private static final int FEW = 8;

    /** The team counts only for {@link Quarry#NEAREST_ENEMY}. The filter says which bodies may be targets. */
    private record TrailKey(Quarry quarry, int team, Targeting filter) {}

    /** That of one quarry. */
    public final class Trail {
        public final AgentIndex.@Nullable QuarryGroup group;
        public final @Nullable Footprint footprint;
        private final TrailKey key;
        private final @Nullable Destination[] destinations = new Destination[AGES];
        private final double[] madeAt = new double[AGES];
        private int pursuers;

        private Trail(TrailKey key) {
            this.key = key;
            group = agentIndex.groupOf(key.quarry());
            footprint = Footprint.of(key.quarry(), world);
        }

        public boolean isCrowded() {
            return pursuers > FEW;
        }

        public boolean isOfMany() {
            return footprint == null && (group == null || group.members.length > 1);
        }

        /** Whether the living agent is one of the quarry, and may be a target. */
        boolean holds(int agent) {
            if (footprint != null || !agentIndex.isAmong(group, agent, key.team())) {
                return false;
            }
            Kind kind = agents.kind(agent);
            return key.filter().mayAttack(kind)
                    && (group != null || key.filter().notices(kind));
        }

        /** Whether any agent that the quarry names has been put away, and so may come back. */
        boolean hasMembersAway() {
            return group != null
                    && Arrays.stream(group.members)
                            .anyMatch(id -> agents.ids.contains(id) && agents.isAway(id.index()));
        }

        /** Where to route to, for one whose way there costs that much and whose present target is this. */
        public Destination destinationFor(double cost, Sighting target, double clock) {
            int age = 0;
            while (age + 1 < AGES && cost > NEAREST * squareSize() * (1 << (2 * age))) {
                age++;
            }
            // The freshest position of one that has stopped is exact.
            double drift = age == 0 && !isOfMany() && target.speed() == 0 ? 0 : DRIFT * squareSize() * (1 << (2 * age));
            Destination destination = destinations[age];
            Kind kind = target.kind();
            boolean stale = destination == null
                    || ((isOfMany() && kind != null)
                            ? (clock - madeAt[age]) * kind.speed() > 2 * drift
                            : Numbers.length(
                                            destination.bounds().x0() - target.x(),
                                            destination.bounds().y0() - target.y(),
                                            destination.z().orElse(target.z()) - target.z())
                                    > drift);
            if (destination == null || stale) {
                Destination fresh = isOfMany()
                        ? cellsUnder(this, destination, target)
                        : pointAt(target.x(), target.y(), target.z());
                destination = fresh.equals(destination) ? Objects.requireNonNull(destination) : fresh;
                destinations[age] = destination;
                madeAt[age] = clock;
            }
            // A set of cells is on one floor, so one whose target is on another goes its own way.
            return isOfMany() && !isOnFloorOf(destination.z().orElse(Double.NaN), target)
                    ? middleOfCell(target)
                    : destination;
        }
    }

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final SimulatedWorld world;
    private final Terrain terrain;
    private final Map<TrailKey, Trail> trails = new LinkedHashMap<>();
    private final Sighting member = new Sighting();

    TargetTrails(AgentTable agents, AgentIndex agentIndex, SimulatedWorld world) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.world = world;
        terrain = world.terrain;
    }

    /** It must be left again. */
    Trail join(Quarry quarry, int team, Targeting filter) {
        Trail trail = trails.computeIfAbsent(
                new TrailKey(quarry, quarry.equals(Quarry.NEAREST_ENEMY) ? team : -1, filter), Trail::new);
        trail.pursuers++;
        return trail;
    }

    void leave(Trail trail) {
        if (--trail.pursuers == 0) {
            trails.remove(trail.key);
        }
    }

    /** The middle of the cell, which many pursuers have in common. */
    public Destination middleOfCell(Sighting target) {
        double size = squareSize();
        Rect map = terrain.bounds();
        return pointAt(
                map.x0() + (Math.floor((target.x() - map.x0()) / size) + 0.5) * size,
                map.y0() + (Math.floor((target.y() - map.y0()) / size) + 0.5) * size,
                target.z());
    }

    /** The point that a pursuer routes to. It has the z only where that chooses a floor. */
    public Destination pointAt(double x, double y, double z) {
        Destination point = Destination.point(Require.nearestCoordinate(x), Require.nearestCoordinate(y));
        return terrain.mayHaveStoreys() ? point.withZ(Require.nearestCoordinate(z)) : point;
    }

    /** A cell, but no less than half a metre, since those of a baked level are too small to share. */
    public double squareSize() {
        return Math.max(terrain.cellSize(), terrain.scale() / 2);
    }

    private static boolean isOnFloorOf(double z, Sighting body) {
        return !(Math.abs(body.z() - z) >= SurfaceDistance.heightOf(body.kind()) / 2);
    }

    public void clear() {
        trails.clear();
    }

    public void save(StateWriter out) {
        out.putList(trails.values(), (trail, list) -> {
            QuarryFormat.save(trail.key.quarry(), out);
            out.putInt(trail.key.team());
            trail.key.filter().save(out);
            for (int age = 0; age < AGES; age++) {
                out.putOptional(trail.destinations[age], Destination::save);
                out.putDouble(trail.madeAt[age]);
            }
        });
    }

    /** The pursuers join again as they are restored. */
    public void restore(StateReader in) {
        trails.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Trail trail = new Trail(new TrailKey(QuarryFormat.read(in), in.getInt(), Targeting.read(in)));
            for (int age = 0; age < AGES; age++) {
                trail.destinations[age] = in.getOptional(Destination::read);
                trail.madeAt[age] = Resume.number(in);
            }
            trails.put(trail.key, trail);
        }
    }

    /** Where there are storeys, it keeps to the floor of the cells before for as long as any of the quarry is there. */
    private Destination cellsUnder(Trail trail, @Nullable Destination before, Sighting target) {
        double z = !terrain.mayHaveStoreys()
                ? Double.NaN
                : before == null ? target.z() : before.z().orElse(target.z());
        IntList pairs = cellsOnFloor(trail, z);
        if (pairs.isEmpty()) {
            z = target.z();
            pairs = cellsOnFloor(trail, z);
        }
        Destination cells = Destination.cells(terrain, pairs.toArray());
        return Double.isNaN(z) ? cells : cells.withZ(z);
    }

    /** With a z of NaN, those on every floor. */
    private IntList cellsOnFloor(Trail trail, double z) {
        IntList pairs = new IntList();
        AgentIndex.QuarryGroup group = trail.group;
        for (int index = 0; index < (group == null ? agents.ids.indexLimit() : group.members.length); index++) {
            int agent = group == null ? index : group.members[index].index();
            boolean isAlive = group == null ? agents.ids.isAlive(agent) : agents.ids.contains(group.members[index]);
            if (isAlive && trail.holds(agent)) {
                agents.pose(agent, member);
                if (isOnFloorOf(z, member)) {
                    pairs.add(terrain.layout().nearestColumn(member.x()));
                    pairs.add(terrain.layout().nearestRow(member.y()));
                }
            }
        }
        return pairs;
    }
}
