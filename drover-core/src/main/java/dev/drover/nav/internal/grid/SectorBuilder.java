package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.List;

/** Finds the portals of one sector. Its neighbour finds the same openings in their common border. */
final class SectorBuilder {
    /** In nodes. A wider opening is cut into several portals, which keeps the graph's costs near to the true ones. */
    private static final int WIDEST = 16;

    private final LazyTiles<NodeTile> tiles;
    private final int corner;

    /** For each portal: its node, and the first and last nodes of its opening along the side. */
    private final IntList openings = new IntList();

    private int sideEnds;

    private SectorBuilder(LazyTiles<NodeTile> tiles, int corner) {
        this.tiles = tiles;
        this.corner = corner;
    }

    static Sector build(LazyTiles<NodeTile> tiles, int corner, List<Integer> linkEnds, SectorCache cache) {
        SectorBuilder builder = new SectorBuilder(tiles, corner);
        for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
            builder.addOpenings(side);
            builder.sideEnds |= (builder.openings.size() / 3) << (Byte.SIZE * side);
        }
        for (int end : linkEnds) {
            builder.add(end, 0, 0);
        }
        return builder.finish(cache);
    }

    private void addOpenings(int side) {
        int across = Sector.stepTo(side);
        int along = side < Sector.NORTH ? NodeIds.ROW : 1;
        int onward = side < Sector.NORTH ? NodeTile.NORTH : NodeTile.EAST;
        int start = corner + Math.max(0, across) * Sector.MASK;
        for (int first = 0; first < Sector.SIDE; first++) {
            if ((flags(start + first * along) & Sector.connectionTo(side)) == 0) {
                continue;
            }
            int last = first;
            while (last < Sector.MASK
                    && (flags(start + last * along) & flags(start + last * along + across) & onward) != 0
                    && (flags(start + (last + 1) * along) & Sector.connectionTo(side)) != 0) {
                last++;
            }
            int width = last + 1 - first;
            int pieces = (width + WIDEST - 1) / WIDEST;
            for (int piece = 0; piece < pieces; piece++) {
                int from = first + piece * width / pieces;
                int to = first + (piece + 1) * width / pieces - 1;
                add(start + cheapest(start, along, across, from, to) * along, from, to);
            }
            first = last;
        }
    }

    /** Of the places where crossing costs least, the nearest to the middle. So a road keeps its portal. */
    private int cheapest(int start, int along, int across, int from, int to) {
        int best = from;
        int lowest = Integer.MAX_VALUE;
        for (int at = from; at <= to; at++) {
            int cost = cost(start + at * along) + cost(start + at * along + across);
            int rank = cost * Sector.SIDE + Math.abs(2 * at - from - to);
            best = rank < lowest ? at : best;
            lowest = Math.min(lowest, rank);
        }
        return best;
    }

    private int flags(int node) {
        return tileOf(node).flags[NodeIds.local(node)];
    }

    private int cost(int node) {
        return tileOf(node).cost(NodeIds.local(node));
    }

    private NodeTile tileOf(int node) {
        return tiles.at(NodeIds.x(node), NodeIds.y(node));
    }

    private void add(int node, int first, int last) {
        openings.add(node);
        openings.add(first);
        openings.add(last);
    }

    private Sector finish(SectorCache cache) {
        NodeTile tile = tileOf(corner);
        long hash = sideEnds;
        for (int index = 0; index < openings.size(); index++) {
            hash = Numbers.fold(hash, openings.get(index) - (index % 3 == 0 ? corner : 0));
        }
        int open = 0;
        int anyFlags = 0;
        boolean uniform = true;
        for (int row = 0; row < Sector.SIDE; row++) {
            long packed = 0;
            for (int column = 0; column < Sector.SIDE; column++) {
                int local = NodeIds.local(corner) + NodeIds.local(column, row);
                int flags = tile.flags[local] & (NodeTile.ALL_SIDES | NodeTile.OPEN | NodeTile.BY_LEDGE);
                open += (flags & NodeTile.OPEN) / NodeTile.OPEN;
                anyFlags |= flags;
                packed = packed << Byte.SIZE | flags;
                hash = column % Long.BYTES == Long.BYTES - 1 ? Numbers.fold(hash, packed) : hash;
                if (tile.cost(local) != NavProfile.UNIT_COST && (flags & NodeTile.OPEN) != 0) {
                    uniform = false;
                    hash = Numbers.fold(hash, (long) tile.cost(local) << Integer.SIZE | NodeIds.of(column, row));
                }
            }
        }
        Sector known = cache.find(hash);
        if (known != null) {
            return known;
        }
        SectorRegions regions = tile.regions(NodeIds.local(corner));
        boolean bare = uniform && open == Sector.SIDE * Sector.SIDE && (anyFlags & NodeTile.BY_LEDGE) == 0;
        return cache.keep(new Sector(hash, portals(regions), sideEnds, regions.count(), open, uniform, bare));
    }

    private int[] portals(SectorRegions regions) {
        int[] portals = new int[openings.size() / 3];
        for (int index = 0; index < portals.length; index++) {
            int node = openings.get(3 * index);
            portals[index] = Sector.portal(
                    NodeIds.x(node),
                    NodeIds.y(node),
                    openings.get(3 * index + 1),
                    openings.get(3 * index + 2),
                    regions.of(NodeIds.local(node)));
        }
        return portals;
    }
}
