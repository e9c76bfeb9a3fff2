package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.orders.QuarryFormat;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Recent positions of those who are pursued. A pursuer routes to an old position for as long as that is close enough,
 * seen from where it is. So a horde shares a field that is seldom rebuilt, and small fields keep up near the quarry.
 */
final class TargetTrails {
    /**
     * In cells: the range of the freshest position, and how far the quarry may move from that. Each older one has four
     * times both.
     */
    private static final double NEAREST = 24;

    private static final double DRIFT = 0.75;
    private static final int AGES = 6;

    /** More pursuers than this share fields, where fewer get paths. */
    private static final int FEW = 8;

    /** The team counts only for {@link Quarry#NEAREST_ENEMY}. */
    private record TrailKey(Quarry quarry, int team) {}

    /** That of one quarry. */
    final class Trail {
        final AgentIndex.@Nullable QuarryGroup group;
        private final TrailKey key;
        private final @Nullable Destination[] destinations = new Destination[AGES];
        private final double[] madeAt = new double[AGES];
        private int pursuers;

        private Trail(TrailKey key) {
            this.key = key;
            group = agentIndex.groupOf(key.quarry());
        }

        boolean isCrowded() {
            return pursuers > FEW;
        }

        boolean isOfMany() {
            return key.quarry().point().isEmpty() && (group == null || group.members.length > 1);
        }

        /** Where to route to, for one whose way there costs that much and whose present target is this. */
        Destination destinationFor(double cost, Sighting target, double clock) {
            int age = 0;
            while (age + 1 < AGES && cost > NEAREST * terrain.cellSize() * (1 << (2 * age))) {
                age++;
            }
            double drift = DRIFT * terrain.cellSize() * (1 << (2 * age));
            Destination destination = destinations[age];
            Kind kind = target.kind();
            boolean stale = destination == null
                    || ((isOfMany() && kind != null)
                            ? (clock - madeAt[age]) * kind.speed() > 2 * drift
                            : Numbers.length(
                                            destination.bounds().x0() - target.x(),
                                            destination.bounds().y0() - target.y())
                                    > drift);
            if (destination == null || stale) {
                Destination fresh = isOfMany() ? cellsUnder(this) : Destination.point(target.x(), target.y());
                destination = fresh.equals(destination) ? Objects.requireNonNull(destination) : fresh;
                destinations[age] = destination;
                madeAt[age] = clock;
            }
            return destination;
        }
    }

    private final AgentTable agents;
    private final AgentIndex agentIndex;
    private final Terrain terrain;
    private final Map<TrailKey, Trail> trails = new LinkedHashMap<>();
    private final Sighting member = new Sighting();

    TargetTrails(AgentTable agents, AgentIndex agentIndex, Terrain terrain) {
        this.agents = agents;
        this.agentIndex = agentIndex;
        this.terrain = terrain;
    }

    /** It must be left again. */
    Trail join(Quarry quarry, int team) {
        Trail trail = trails.computeIfAbsent(
                new TrailKey(quarry, quarry.equals(Quarry.NEAREST_ENEMY) ? team : -1), Trail::new);
        trail.pursuers++;
        return trail;
    }

    void leave(Trail trail) {
        if (--trail.pursuers == 0) {
            trails.remove(trail.key);
        }
    }

    /** The middle of the cell, which many pursuers have in common. */
    Destination middleOfCell(Sighting target) {
        double size = terrain.cellSize();
        return Destination.point(
                (Math.floor(target.x() / size) + 0.5) * size, (Math.floor(target.y() / size) + 0.5) * size);
    }

    void clear() {
        trails.clear();
    }

    void save(StateWriter out) {
        out.putList(trails.values(), (trail, list) -> {
            QuarryFormat.save(trail.key.quarry(), out);
            out.putInt(trail.key.team());
            for (int age = 0; age < AGES; age++) {
                out.putOptional(trail.destinations[age], Destination::save);
                out.putDouble(trail.madeAt[age]);
            }
        });
    }

    /** The pursuers join again as they are restored. */
    void restore(StateReader in) {
        trails.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Trail trail = new Trail(new TrailKey(QuarryFormat.read(in), in.getInt()));
            for (int age = 0; age < AGES; age++) {
                trail.destinations[age] = in.getOptional(Destination::read);
                trail.madeAt[age] = Resume.number(in);
            }
            trails.put(trail.key, trail);
        }
    }

    private Destination cellsUnder(Trail trail) {
        IntList pairs = new IntList();
        AgentIndex.QuarryGroup group = trail.group;
        for (int index = 0; index < (group == null ? agents.ids.indexLimit() : group.members.length); index++) {
            int agent = group == null ? index : group.members[index].index();
            boolean isAlive = group == null ? agents.ids.isAlive(agent) : agents.ids.contains(group.members[index]);
            if (isAlive && agentIndex.isAmong(group, agent, trail.key.team())) {
                agents.pose(agent, member);
                pairs.add(Numbers.clamp(Numbers.floor(member.x() / terrain.cellSize()), 0, terrain.width() - 1));
                pairs.add(Numbers.clamp(Numbers.floor(member.y() / terrain.cellSize()), 0, terrain.height() - 1));
            }
        }
        return Destination.cells(terrain, pairs.toArray());
    }
}
