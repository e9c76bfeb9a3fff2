package dev.drover.sim.internal.influence;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.InfluenceLayer;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Hit;
import dev.drover.world.internal.GridLayout;
import java.util.Arrays;

/** One team's layer, and the pass that brings it up to date. A pass goes from tile to tile, and may take many steps. */
public final class LiveLayer {
    /** The units of work in a ray. One unit is a distance from a cell to an enemy. */
    static final int RAY = 64;

    /** In seconds: the least time from the start of one pass to that of the next. */
    private static final double PASS_INTERVAL = 0.25;

    /** The work of looking at an agent, at a tile, and at the floors of a cell. */
    private static final int AGENT_WORK = 4;

    private static final int TILE_WORK = 16;
    private static final int FLOORS_WORK = 16;

    /** In ranges: the size of a cluster of threats. */
    private static final double THREAT_CLUSTER = 0.125;

    /** A tile whose values have all faded below this is dropped. */
    private static final double NEGLIGIBLE = 1e-4;

    public final InfluenceLayer definition;
    public final InfluenceGrid grid;
    final int team;
    final String name;

    /** The simulation's when the layer was added. The size of its cells may follow from that. */
    private final double scale;

    private final SimulatedWorld world;
    private final AgentTable agents;
    private final Clock clock;
    private final EnemyClusters enemies = new EnemyClusters();
    private final Hit hit = new Hit();
    private final double[] floors = new double[3 * NavQueries.MAX_FLOORS];

    /** The tile and its cell that are next. The tile is past the last between two passes. */
    private int tile;

    private int cell;

    /**
     * By the simulation's clock: when the present pass began, and the last whole one. They are NaN before the first.
     */
    private double passBegan = Double.NaN;

    private double wholePassBegan = Double.NaN;

    /** The terrain's when the last pass began, or -1. */
    private long revision = -1;

    /** The work that it may still do. What it overruns is paid from the next step's. */
    private long workLeft;

    LiveLayer(
            int team,
            String name,
            InfluenceLayer definition,
            double scale,
            SimulatedWorld world,
            AgentTable agents,
            Clock clock) {
        this.team = team;
        this.name = name;
        this.definition = definition;
        this.world = world;
        this.agents = agents;
        this.clock = clock;
        this.scale = scale;
        double cellSize = Math.max(definition.cellSize(scale), world.terrain.cellSize());
        grid = new InfluenceGrid(world.terrain.bounds(), cellSize, scale);
        tile = grid.tiles.length;
    }

    /** The seconds since the enemies stood as its oldest values have them. It is infinite until its first pass ends. */
    public double age() {
        if (definition.source() == InfluenceLayer.Source.GAME) {
            return 0;
        }
        return Double.isNaN(wholePassBegan) ? Double.POSITIVE_INFINITY : clock.seconds - wholePassBegan;
    }

    /** Its values for flyers. They hold until its next update. */
    public AirValues inTheAir() {
        return new AirValues(definition, grid, enemies, world.space);
    }

    public void stamp(Vec2 center, double radius, double amount) {
        requireOwn();
        grid.stamp(center, radius, amount, index -> {
            fade(index);
            InfluenceTile stamped = grid.tileOrNew(index);
            stamped.fadedAt = clock.seconds;
            return stamped;
        });
    }

    public void clear() {
        requireOwn();
        Arrays.fill(grid.tiles, null);
    }

    /** Whether it ever has anything to do. */
    boolean changesByItself() {
        return definition.source() != InfluenceLayer.Source.GAME || Double.isFinite(definition.halfLife());
    }

    /** Returns the work that it had no use for. */
    long update(long work) {
        workLeft += work;
        if (tile == grid.tiles.length && workLeft > 0 && !(clock.seconds - passBegan < PASS_INTERVAL)) {
            beginPass();
        }
        while (tile < grid.tiles.length && workLeft > 0) {
            workLeft -= TILE_WORK;
            if (definition.source() == InfluenceLayer.Source.GAME) {
                fade(tile);
                cell = InfluenceTile.CELLS;
            } else {
                updateCells();
            }
            if (cell == InfluenceTile.CELLS) {
                cell = 0;
                wholePassBegan = ++tile == grid.tiles.length ? passBegan : wholePassBegan;
            }
        }
        long unused = Math.max(0, workLeft);
        workLeft -= unused;
        return unused;
    }

    void save(RecordWriter record) {
        record.number("scale", scale)
                .integer("tile", tile)
                .integer("cell", cell)
                .integer("debt", -workLeft)
                .flag("isTerrainAsItWas", !hasTerrainChanged())
                .optionalNumber("passBegan", passBegan)
                .optionalNumber("wholePassBegan", wholePassBegan);
        enemies.save(record);
        grid.save(record);
    }

    void restore(SavedRecord saved) {
        tile = saved.integer("tile", 0, grid.tiles.length);
        cell = saved.integer("cell", 0, InfluenceTile.CELLS - 1);
        workLeft = -saved.integer("debt", 0, Integer.MAX_VALUE);
        passBegan = saved.has("passBegan") ? saved.number("passBegan", 0, clock.seconds) : Double.NaN;
        wholePassBegan = saved.has("wholePassBegan") ? saved.number("wholePassBegan", 0, clock.seconds) : Double.NaN;
        revision = saved.flag("isTerrainAsItWas") ? world.terrain.revision() : -1;
        enemies.restore(saved);
        grid.restore(saved, definition.source() == InfluenceLayer.Source.EXPOSURE);
    }

    private void requireOwn() {
        if (definition.source() != InfluenceLayer.Source.GAME) {
            throw new IllegalArgumentException(
                    "Drover keeps up the layer \"" + name + "\", so a game cannot change it");
        }
    }

    private void beginPass() {
        tile = 0;
        cell = 0;
        passBegan = clock.seconds;
        if (definition.source() != InfluenceLayer.Source.GAME) {
            Kind seen = definition.kind().orElse(null);
            double side = Math.max(grid.cellSize(), seen == null ? THREAT_CLUSTER * definition.range() : 0);
            boolean haveMoved = enemies.gather(
                    agents,
                    team,
                    side,
                    enemy -> seen == null || enemy.targeting().notices(seen));
            workLeft -= (long) AGENT_WORK * agents.ids.count();
            if (!haveMoved && !hasTerrainChanged()) {
                // The pass would find the same values again.
                tile = grid.tiles.length;
                wholePassBegan = passBegan;
            }
            revision = world.terrain.revision();
        }
    }

    /** Since the last pass began. What is sampled from a game's own space may change unnoticed. */
    private boolean hasTerrainChanged() {
        return revision != world.terrain.revision() || world.terrain.isSampled();
    }

    private void fade(int index) {
        InfluenceTile fading = grid.tiles[index];
        if (fading != null && fading.fadedAt < clock.seconds && Double.isFinite(definition.halfLife())) {
            boolean isKept = fading.fade((clock.seconds - fading.fadedAt) / definition.halfLife(), NEGLIGIBLE);
            fading.fadedAt = clock.seconds;
            grid.tiles[index] = isKept ? fading : null;
            workLeft -= InfluenceTile.CELLS / 4;
        }
    }

    /** Goes on in the present tile, by at least one cell. */
    private void updateCells() {
        GridLayout layout = grid.layout;
        int last = InfluenceTile.CELLS - 1;
        enemies.listNear(
                layout.area(grid.column(tile, 0), grid.row(tile, 0), grid.column(tile, last), grid.row(tile, last)),
                definition.range());
        workLeft -= (long) AGENT_WORK * enemies.near.size();
        if (enemies.near.isEmpty()) {
            grid.tiles[tile] = null;
            cell = InfluenceTile.CELLS;
            return;
        }
        InfluenceTile values = grid.tileOrNew(tile);
        Kind kind = definition.kind().orElse(null);
        if (kind == null) {
            updateThreat(values.values);
            return;
        }
        NavQueries nav = world.nav.queries(NavProfile.of(world.terrain, kind, team));
        do {
            int count = nav.listNodesAt(
                    layout.x(grid.column(tile, cell) + 0.5), layout.y(grid.row(tile, cell) + 0.5), floors);
            updateExposure(values, count, kind.eyeHeight());
        } while (++cell < InfluenceTile.CELLS && workLeft > 0);
    }

    /** It does the whole tile at once. Distances are in cells from the middle of the tile's first. */
    private void updateThreat(float[] values) {
        Arrays.fill(values, 0);
        double range = definition.range() / grid.cellSize();
        int last = InfluenceTile.SIDE - 1;
        for (int index = 0; index < enemies.near.size(); index++) {
            int cluster = enemies.near.get(index);
            double x = (enemies.x(cluster) - grid.layout.x(grid.column(tile, 0) + 0.5)) / grid.cellSize();
            double y = (enemies.y(cluster) - grid.layout.y(grid.row(tile, 0) + 0.5)) / grid.cellSize();
            double perCell = enemies.members(cluster) / range;
            for (int row = Math.max(0, Numbers.ceil(y - range)); row <= Math.min(last, y + range); row++) {
                for (int column = Math.max(0, Numbers.ceil(x - range)); column <= Math.min(last, x + range); column++) {
                    double nearness = Math.max(0, range - Numbers.length(column - x, row - y));
                    values[InfluenceTile.cell(column, row)] += (float) (perCell * nearness);
                    workLeft--;
                }
            }
        }
        cell = InfluenceTile.CELLS;
    }

    private void updateExposure(InfluenceTile values, int count, double eyeHeight) {
        workLeft -= FLOORS_WORK;
        values.clearFloors(cell, count);
        for (int level = 0; level < count; level++) {
            double z = floors[3 * level + 2];
            values.setFloor(cell, level, z, isSeen(floors[3 * level], floors[3 * level + 1], z + eyeHeight) ? 1 : 0);
        }
    }

    private boolean isSeen(double x, double y, double z) {
        for (int index = 0; index < enemies.near.size(); index++) {
            int cluster = enemies.near.get(index);
            workLeft--;
            if (enemies.isWithin(cluster, definition.range(), x, y, z)) {

                workLeft -= RAY;
                if (enemies.sees(cluster, world.space, x, y, z, hit)) {
                    // Whoever sees one cell is likely to see the next.
                    enemies.near.set(index, enemies.near.get(0));
                    enemies.near.set(0, cluster);
                    return true;
                }
            }
        }
        return false;
    }
}
