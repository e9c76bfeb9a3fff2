package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import dev.drover.world.internal.TerrainChange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** A set of changes of the terrain. It makes no difference in what order, or how often, they are added. */
public final class ChangedAreas {
    private static final Comparator<TerrainChange> ORDER = Comparator.<TerrainChange>comparingDouble(
                    change -> change.area().y0())
            .thenComparingDouble(change -> change.area().x0())
            .thenComparingDouble(change -> change.area().y1())
            .thenComparingDouble(change -> change.area().x1())
            .thenComparing(TerrainChange::movementClass, Comparator.nullsFirst(Comparator.naturalOrder()));

    private final SortedSet<TerrainChange> changes = new TreeSet<>(ORDER);

    /** The areas of those changes that concern the class. */
    public static List<Rect> concerning(MovementClass movement, Collection<TerrainChange> changes) {
        List<Rect> areas = new ArrayList<>();
        for (TerrainChange change : changes) {
            if (change.concerns(movement)) {
                areas.add(change.area());
            }
        }
        return areas;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public int size() {
        return changes.size();
    }

    /** The ground within the margin of those changes that concern the class. */
    public AreaSet near(Terrain terrain, MovementClass movement, double margin) {
        return new AreaSet(terrain, concerning(movement, changes), margin);
    }

    /** Takes over the other's changes. */
    public void takeAll(ChangedAreas other) {
        changes.addAll(other.changes);
        other.clear();
    }

    public void clear() {
        changes.clear();
    }

    public void save(StateWriter out) {
        out.putList(changes, (change, same) -> {
            Destination.area(change.area()).save(same);
            same.putOptional(change.movementClass(), (name, again) -> again.putString(name));
        });
    }

    public void restore(StateReader in) {
        clear();
        addAll(in.getList(
                same -> new TerrainChange(Destination.read(same).bounds(), same.getOptional(StateReader::getString))));
    }

    void addAll(List<TerrainChange> more) {
        changes.addAll(more);
    }
}
