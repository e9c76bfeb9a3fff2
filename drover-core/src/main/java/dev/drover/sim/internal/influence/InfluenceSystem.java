package dev.drover.sim.internal.influence;

import dev.drover.body.internal.Teams;
import dev.drover.debug.DebugDraw;
import dev.drover.internal.Require;
import dev.drover.nav.InfluenceLayer;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The layers of all teams. They share a budget of rays, and the routes that weigh them share one of nodes. */
public final class InfluenceSystem {
    /** The most layers of one simulation. */
    public static final int MAX_LAYERS = 256;

    /** The nodes that weighted routes may search in a step. A search that overruns is paid for in the next steps. */
    private static final int ROUTE_WORK = 1500;

    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Clock clock;

    /** In the order in which they were added. */
    private final List<LiveLayer> layers = new ArrayList<>();

    private int routeWorkLeft;

    /** The team and the name of the layer that is drawn, which are no part of the state. */
    private int shownTeam;

    private @Nullable String shownName;

    public InfluenceSystem(SimulatedWorld world, AgentTable agents, Clock clock) {
        this.world = world;
        this.agents = agents;
        this.clock = clock;
    }

    public LiveLayer add(int team, String name, InfluenceLayer definition, double scale) {
        world.requireTerrain("an influence layer");
        if (find(team, name) != null) {
            throw new IllegalArgumentException("team " + team + " already has a layer \"" + name + "\"");
        }
        Require.between("the number of layers", layers.size() + 1, 1, MAX_LAYERS);
        definition.kind().ifPresent(kind -> world.nav.prepare(NavProfile.of(world.terrain, kind, team)));
        LiveLayer layer = new LiveLayer(team, name, definition, scale, world, agents, clock);
        layers.add(layer);
        return layer;
    }

    public void remove(int team, String name) {
        layers.remove(require(team, name));
    }

    public @Nullable LiveLayer find(int team, String name) {
        for (int index = 0; index < layers.size(); index++) {
            if (layers.get(index).team == team && layers.get(index).name.equals(name)) {
                return layers.get(index);
            }
        }
        return null;
    }

    public LiveLayer require(int team, String name) {
        LiveLayer layer = find(team, name);
        if (layer == null) {
            throw new IllegalArgumentException(
                    "team " + team + " has no layer \"" + name + "\"; its layers are " + names(team));
        }
        return layer;
    }

    public List<String> names(int team) {
        return layers.stream()
                .filter(layer -> layer.team == team)
                .map(layer -> layer.name)
                .collect(Collectors.toList());
    }

    public void forEach(ObjIntConsumer<String> visitor) {
        layers.forEach(layer -> visitor.accept(layer.name, layer.team));
    }

    public void show(int team, @Nullable String name) {
        shownTeam = team;
        shownName = name;
    }

    public boolean isShown(int team, String name) {
        return team == shownTeam && name.equals(shownName);
    }

    public void draw(DebugDraw draw) {
        LiveLayer shown = shownName == null ? null : find(shownTeam, shownName);
        if (shown != null) {
            shown.grid.draw(draw);
        }
    }

    /** Whether the search for a route may start. One that does is finished. */
    public boolean hasRouteWorkLeft() {
        return routeWorkLeft > 0;
    }

    public void spendRouteWork(int nodes) {
        routeWorkLeft -= nodes;
    }

    public void step(int rays) {
        routeWorkLeft = Math.min(routeWorkLeft, 0) + ROUTE_WORK;
        int changing = 0;
        for (int index = 0; index < layers.size(); index++) {
            changing += layers.get(index).changesByItself() ? 1 : 0;
        }
        // What one layer does not need goes to those after it.
        long work = (long) rays * LiveLayer.RAY;
        for (int index = 0; index < layers.size(); index++) {
            if (layers.get(index).changesByItself()) {
                long share = Math.max(1, work / changing--);
                work -= share - layers.get(index).update(share);
            }
        }
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .integer("routeDebt", Math.max(0, -routeWorkLeft))
                .beginList("layers");
        for (LiveLayer layer : layers) {
            record.label("layer " + layer.name)
                    .begin()
                    .integer("team", layer.team)
                    .text("name", layer.name);
            layer.save(record.record("definition", layer.definition, InfluenceLayer::save));
            record.end();
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        routeWorkLeft = saved.has("routeDebt") ? -saved.integer("routeDebt", 0, Integer.MAX_VALUE) : 0;
        layers.clear();
        for (SavedRecord each : saved.list("layers")) {
            Resume.require(world.hasTerrain, "there is an influence layer, but no terrain");
            add(
                            each.integer("team", 0, Teams.COUNT - 1),
                            each.text("name"),
                            InfluenceLayer.read(each.reader("definition")),
                            each.number("scale", 1e-9, 1e9))
                    .restore(each);
        }
    }
}
