package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.LazyTiles;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Overlay;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The graph on which bodies of one profile are routed: the nodes, and on top of them the links, the sectors, and what
 * can be reached from where. Unlike the nodes, these are for one thread at a time.
 */
public final class NavGrid extends NodeGrid {
    private final LazyTiles<List<Link>> jumps;

    /** The four sectors of each tile. Each is filled in when it is first asked for. */
    private final LazyTiles<@Nullable Sector[]> sectors;

    private final SectorCache sectorCache;
    private @Nullable GoalResolver resolver;
    private @Nullable GoalResolver resolverWithoutLinks;
    private @Nullable LinkEdges edges;

    public NavGrid(Terrain terrain, NavProfile profile, BlockerDiscs discs, SectorCache sectorCache) {
        super(terrain, profile, discs);
        this.sectorCache = sectorCache;
        double jumpReach = JumpFinder.influence(this);
        jumps = new LazyTiles<>(
                terrain, influence() + jumpReach, List.of(), (before, part) -> JumpFinder.linksIn(this, before, part));
        sectors = new LazyTiles<>(terrain, influence() + 2 * jumpReach, new Sector[0], NavGrid::sectorsOutside);
    }

    /** Has it share the tiles of a grid from which it differs only in the overlay. Call it before any other method. */
    public void layOver(NavGrid base, Overlay overlay) {
        layNodesOver(base, overlay);
        jumps.layOver(base.jumps, overlay.ofFloors());
        sectors.layOver(base.sectors, overlay);
    }

    /** Drops what was worked out from these parts of the terrain. */
    public void forget(List<Rect> changes) {
        forget(changes, changes);
    }

    /** The same where only some of the parts were edited, and the others have just had their storeys renumbered. */
    public void forget(List<Rect> changes, List<Rect> edited) {
        edited.forEach(walls()::forget);
        for (Rect changed : changes) {
            forgetNodes(changed);
            jumps.forget(changed);
            sectors.forget(changed);
            resolver = null;
            resolverWithoutLinks = null;
            edges = null;
        }
    }

    /** Where a body at that node should really go when it is sent to the destination. */
    public ResolvedGoal resolve(int from, Destination destination) {
        return resolve(from, destination, null);
    }

    /** The same for a body that already makes for one place, which it keeps to unless it sees a better. */
    public ResolvedGoal resolve(int from, Destination destination, @Nullable Destination chosen) {
        return resolver().resolve(from, destination, chosen);
    }

    /** The same for a body that takes no links. */
    public ResolvedGoal resolveWithoutLinks(int from, Destination destination) {
        if (linkEdges().isEmpty()) {
            return resolve(from, destination);
        }
        if (resolverWithoutLinks == null) {
            resolverWithoutLinks = new GoalResolver(this, LinkEdges.NONE);
        }
        return resolverWithoutLinks.resolve(from, destination, null);
    }

    /** Whether a body can walk from one open node to the other. */
    public boolean connects(int one, int other) {
        return resolver().connects(one, other);
    }

    /** Everywhere that a body can get to from an open node. It is valid until the grid changes. */
    public ReachableSet reachableFrom(int node) {
        return resolver().reachableFrom(node);
    }

    /** Whether a body at that node can reach the destination, and the place is one that it may resolve to. */
    public boolean stillMeans(int from, Destination destination, Destination place) {
        return resolver().choicesFor(from, destination).stream()
                .anyMatch(choice -> choice.reachable() && choice.destination().equals(place));
    }

    private GoalResolver resolver() {
        if (resolver == null) {
            resolver = new GoalResolver(this, linkEdges());
        }
        return resolver;
    }

    public LinkEdges linkEdges() {
        if (edges == null) {
            edges = LinkEdges.of(this);
        }
        return edges;
    }

    /** The drops and the jumps of its bodies, all over the map. */
    List<Link> jumpLinks() {
        List<Link> all = new ArrayList<>();
        for (int y = 0; profile().jumps().allowsAny() && y < terrain().height(); y += NodeIds.TILE) {
            for (int x = 0; x < terrain().width(); x += NodeIds.TILE) {
                all.addAll(jumps.at(x, y));
            }
        }
        return all;
    }

    /** The sector that holds a node of the map. */
    public Sector sector(int node) {
        @Nullable Sector[] ofTile = sectors.at(NodeIds.x(node), NodeIds.y(node));
        int index = sectorInTile(NodeIds.x(node), NodeIds.y(node));
        Sector sector = ofTile[index];
        if (sector == null) {
            int corner = Sector.cornerOf(node);
            sector = SectorBuilder.build(tiles(), corner, linkEdges().endsIn(corner), sectorCache);
            ofTile[index] = sector;
        }
        return sector;
    }

    private static @Nullable Sector[] sectorsOutside(@Nullable Sector @Nullable [] before, CellRect part) {
        @Nullable Sector[] kept = before == null ? new Sector[4] : before.clone();
        for (int y = part.y0() & ~Sector.MASK; y <= part.y1(); y += Sector.SIDE) {
            for (int x = part.x0() & ~Sector.MASK; x <= part.x1(); x += Sector.SIDE) {
                kept[sectorInTile(x, y)] = null;
            }
        }
        return kept;
    }

    private static int sectorInTile(int x, int y) {
        return 2 * (y >> Sector.SHIFT & 1) + (x >> Sector.SHIFT & 1);
    }

    /** The area or the cells with the height of the floor that is meant, or with none if there is no choice. */
    public Destination onItsFloor(Destination area) {
        return AreaFloors.onItsFloor(this, area);
    }

    /** A grid of a copy of the terrain, which starts with the tiles that this one has built. */
    public NavGrid copyOnto(Terrain copy) {
        NavGrid grid = new NavGrid(copy, profile(), new BlockerDiscs(), sectorCache);
        grid.shareNodesWith(this);
        grid.jumps.shareWith(jumps);
        grid.sectors.shareWith(sectors);
        return grid;
    }
}
