package dev.drover.sim;

import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.nav.InfluenceLayer;
import dev.drover.sim.internal.Systems;
import dev.drover.sim.internal.influence.InfluenceGrid;
import dev.drover.sim.internal.influence.InfluenceSystem;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The influence maps of a simulation on a terrain. Each team has layers by name, which give every place a value. They
 * are kept up within a {@linkplain SimulationSettings#withInfluenceWork budget}, and are saved with the simulation. Any
 * call but {@link #has} that names a layer which the team lacks throws {@link IllegalArgumentException}.
 */
public final class Influence {
    private final Systems systems;
    private final InfluenceSystem layers;

    Influence(Systems systems) {
        this.systems = systems;
        layers = systems.influence;
    }

    /** Gives the team a layer whose values are all 0. A simulation has at most 256. */
    public void add(int team, String name, InfluenceLayer layer) {
        Teams.check(team);
        Objects.requireNonNull(name, "name");
        systems.world.requireTerrain("an influence layer");
        layer.kind().ifPresent(systems.motors::prepare);
        layers.add(team, name, layer, systems.world.scale);
    }

    /** Those who were avoiding the layer go on by their usual ways. */
    public void remove(int team, String name) {
        layers.remove(team, name);
    }

    public boolean has(int team, String name) {
        return layers.find(team, name) != null;
    }

    /** A new list of the names of the team's layers, in the order in which they were added. */
    public List<String> layers(int team) {
        return layers.names(team);
    }

    /**
     * Visits the name and the team of every layer, in the order in which they were added.
     *
     * @hidden
     */
    @Internal
    public void forEachLayer(ObjIntConsumer<String> visitor) {
        layers.forEach(visitor);
    }

    /** The value at a place where feet may be. It is 0 off the map. */
    public double valueAt(int team, String name, Vec3 place) {
        Require.coordinates("the place", place.x(), place.y(), place.z());
        return layers.require(team, name).grid.valueAt(place.x(), place.y(), place.z());
    }

    /**
     * The seconds since the enemies stood as the layer's oldest values have them. It is infinite until all of a new
     * layer has been worked out, and 0 for one of the game's own.
     */
    public double age(int team, String name) {
        return layers.require(team, name).age();
    }

    /** Adds to a layer of the game's own: the amount at the centre, and ever less out to the radius. */
    public void stamp(int team, String name, Vec2 center, double radius, double amount) {
        Require.coordinates("the centre", center.x(), center.y(), 0);
        layers.require(team, name)
                .stamp(
                        center,
                        Require.measure("radius", radius),
                        Require.between("amount", amount, -InfluenceGrid.LARGEST, InfluenceGrid.LARGEST));
    }

    /** Sets all the values of a layer of the game's own to 0. */
    public void clear(int team, String name) {
        layers.require(team, name).clear();
    }

    /** Has {@link Simulation#draw} draw this layer, in place of any before, or with null none. It changes no result. */
    public void show(int team, @Nullable String name) {
        if (name != null) {
            layers.require(team, name);
        }
        layers.show(team, name);
    }

    /**
     * Draws one layer alone, whichever is {@linkplain #show shown}.
     *
     * @hidden
     */
    @Internal
    public void draw(int team, String name, DebugDraw draw) {
        layers.require(team, name).grid.draw(draw);
    }

    /**
     * Whether it is the layer that was last {@linkplain #show shown}.
     *
     * @hidden
     */
    @Internal
    public boolean isShown(int team, String name) {
        return layers.isShown(team, name);
    }
}
