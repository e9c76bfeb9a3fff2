package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.world.Solid;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whom or what an order is about, as a plain value that can be saved. Immutable. */
public final class Quarry {
    /** The nearest living agent of any team that is hostile to the one who asks, of those that it notices. */
    public static final Quarry NEAREST_ENEMY = new Quarry(null, null, null);

    /** The most cells that a footprint may have. */
    public static final int MAX_CELLS = 4096;

    private final Optional<List<AgentId>> agents;
    private final Optional<Destination> place;
    private final Optional<Solid> solid;
    private final int hash;

    private Quarry(@Nullable List<AgentId> agents, @Nullable Destination place, @Nullable Solid solid) {
        this.agents = Optional.ofNullable(agents);
        this.place = Optional.ofNullable(place);
        this.solid = Optional.ofNullable(solid);
        hash = Objects.hash(agents, place, solid);
    }

    public static Quarry agent(AgentId agent) {
        return nearestOf(List.of(agent));
    }

    /** The nearest of these that is still alive and not put away, other than the one who asks. */
    public static Quarry nearestOf(Collection<AgentId> agents) {
        return new Quarry(List.copyOf(agents), null, null);
    }

    public static Quarry point(Vec3 point) {
        Require.coordinates("the point", point.x(), point.y(), point.z());
        return place(Destination.point(point.x(), point.y(), point.z()));
    }

    /** A building's footprint, which is reached from every side. The same as {@code place(Destination.area(area))}. */
    public static Quarry area(Rect area) {
        return place(Destination.area(area));
    }

    /**
     * An area, a set of cells or a point. It stands on the floor at its z or, without one, on the ground. A range is
     * the gap to its nearest part, and an area or a cell counts as two metres tall unless it is a taller wall.
     */
    public static Quarry place(Destination place) {
        Require.between("the number of cells", place.columnsAndRows().length / 2, 0, MAX_CELLS);
        return new Quarry(null, place, null);
    }

    /** A solid of the terrain, which is reached from every side. It is gone when the terrain no longer has it. */
    public static Quarry solid(Solid solid) {
        Require.coordinates("the solid", solid.bounds().x0(), solid.bounds().y0(), solid.bottom());
        Require.coordinates("the solid", solid.bounds().x1(), solid.bounds().y1(), solid.top());
        return new Quarry(null, null, solid);
    }

    /** Those of whom it is the nearest. Empty for a place, for a solid and for {@link #NEAREST_ENEMY}. */
    public Optional<List<AgentId>> agents() {
        return agents;
    }

    /** Empty unless it is a point with a z. */
    public Optional<Vec3> point() {
        return place.filter(each -> each.isPoint() && each.z().isPresent())
                .map(point -> new Vec3(point.bounds().x0(), point.bounds().y0(), point.zOrLowest()));
    }

    /** Empty unless it is a point, an area or a set of cells. */
    public Optional<Destination> place() {
        return place;
    }

    /** Empty unless it is a solid. */
    public Optional<Solid> solid() {
        return solid;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quarry that
                && hash == that.hash
                && agents.equals(that.agents)
                && place.equals(that.place)
                && solid.equals(that.solid);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        if (agents.isPresent()) {
            List<AgentId> some = agents.get();
            return some.size() == 1 ? "agent " + some.get(0).index() : "the nearest of " + some.size();
        }
        return solid.isPresent()
                ? "the solid in " + solid.get().bounds()
                : place.map(Destination::toString).orElse("the nearest enemy");
    }
}
