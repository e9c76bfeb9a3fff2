package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where those who are pursued have lately been. A pursuer routes to an old position for as long as that is close enough, seen from
 * where it is. So a horde shares a field that is made anew only now and then, and small ones near its quarry keep up with that.
 */
final class Trails {
    /** In cells: the range of the freshest position, and how far the quarry may move from that. Each older one has four times both. */
    private static final double NEAREST = 24;

    private static final double DRIFT = 0.75;
    private static final int AGES = 6;

    /** More pursuers than this share fields, where fewer get paths. */
    private static final int FEW = 8;

    /** The team counts only for {@link Quarry#NEAREST_ENEMY}. */
    private record Key(Quarry quarry, int team) {}

    /** That of one quarry. */
    final class Trail {
        final Directory.@Nullable Group group;
        private final Key key;
        private final @Nullable Destination[] places = new Destination[AGES];
        private final double[] madeAt = new double[AGES];
        private int pursuers;

        private Trail(Key key) {
            this.key = key;
            group = directory.groupOf(key.quarry());
        }

        boolean isCrowded() {
            return pursuers > FEW;
        }

        boolean isOfMany() {
            return key.quarry().point == null && (group == null || group.members.length > 1);
        }

        /** Where to route to, for one whose way there costs that much and whose present target is this. */
        Destination placeFor(double cost, Sighting target, double clock) {
            int age = 0;
            while (age + 1 < AGES && cost > NEAREST * terrain.cellSize() * (1 << (2 * age))) {
                age++;
            }
            double drift = DRIFT * terrain.cellSize() * (1 << (2 * age));
            Destination place = places[age];
            Kind kind = target.kind();
            boolean stale = place == null
                    || ((isOfMany() && kind != null)
                            ? (clock - madeAt[age]) * kind.speed() > 2 * drift
                            : Numbers.length(
                                            place.bounds().x0() - target.x(),
                                            place.bounds().y0() - target.y())
                                    > drift);
            if (place == null || stale) {
                Destination fresh = isOfMany() ? cellsUnder(this) : Destination.point(target.x(), target.y());
                place = fresh.equals(place) ? Objects.requireNonNull(place) : fresh;
                places[age] = place;
                madeAt[age] = clock;
            }
            return place;
        }
    }

    private final Agents agents;
    private final Directory directory;
    private final Terrain terrain;
    private final Map<Key, Trail> trails = new LinkedHashMap<>();
    private final Sighting member = new Sighting();

    Trails(Agents agents, Directory directory, Terrain terrain) {
        this.agents = agents;
        this.directory = directory;
        this.terrain = terrain;
    }

    /** It must be left again. */
    Trail join(Quarry quarry, int team) {
        Trail trail =
                trails.computeIfAbsent(new Key(quarry, quarry.equals(Quarry.NEAREST_ENEMY) ? team : -1), Trail::new);
        trail.pursuers++;
        return trail;
    }

    void leave(Trail trail) {
        if (--trail.pursuers == 0) {
            trails.remove(trail.key);
        }
    }

    /** The middle of the cell, which many pursuers have in common. */
    Destination roughly(Sighting target) {
        double size = terrain.cellSize();
        return Destination.point(
                (Math.floor(target.x() / size) + 0.5) * size, (Math.floor(target.y() / size) + 0.5) * size);
    }

    void clear() {
        trails.clear();
    }

    void save(StateWriter out) {
        out.putList(trails.values(), (trail, list) -> {
            trail.key.quarry().save(out);
            out.putInt(trail.key.team());
            for (int age = 0; age < AGES; age++) {
                out.putOptional(trail.places[age], Destination::save);
                out.putDouble(trail.madeAt[age]);
            }
        });
    }

    /** The pursuers join again as they are restored. */
    void restore(StateReader in) {
        trails.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Trail trail = new Trail(new Key(Quarry.read(in), in.getInt()));
            for (int age = 0; age < AGES; age++) {
                trail.places[age] = in.getOptional(Destination::read);
                trail.madeAt[age] = Resume.number(in);
            }
            trails.put(trail.key, trail);
        }
    }

    private Destination cellsUnder(Trail trail) {
        IntList pairs = new IntList();
        Directory.Group group = trail.group;
        for (int index = 0; index < (group == null ? agents.roster.slots() : group.members.length); index++) {
            int slot = group == null ? index : group.members[index].index();
            boolean isAlive =
                    group == null ? agents.roster.isAlive(slot) : agents.roster.contains(group.members[index]);
            if (isAlive && directory.isAmong(group, slot, trail.key.team())) {
                agents.sight(slot, member);
                pairs.add(Numbers.clamp(Numbers.floor(member.x() / terrain.cellSize()), 0, terrain.width() - 1));
                pairs.add(Numbers.clamp(Numbers.floor(member.y() / terrain.cellSize()), 0, terrain.height() - 1));
            }
        }
        return Destination.cells(terrain, pairs.toArray());
    }
}
