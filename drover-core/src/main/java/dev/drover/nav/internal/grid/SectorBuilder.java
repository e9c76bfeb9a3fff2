package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.LazyTiles;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.List;

/** Finds the portals of one sector. Its neighbour finds the same openings in their common border. */
final class SectorBuilder {
    /** In nodes. A wider opening is cut into several portals, which keeps the graph's costs near to the true ones. */
    private static final int WIDEST = 16;

    private final LazyTiles<NodeTile> tiles;
    private final int corner;

    /** For each portal: its node, and the first and last nodes of its opening along the side. */
    private final IntList openings = new IntList();

    private long sideEnds;

    // What the survey of its nodes finds.
    private long hash;
    private int open;
    private boolean uniform = true;
    private boolean anyLedgeOrSeam;

    private SectorBuilder(LazyTiles<NodeTile> tiles, int corner) {
        this.tiles = tiles;
        this.corner = corner;
    }

    static Sector build(LazyTiles<NodeTile> tiles, int corner, List<Integer> linkEnds, SectorCache cache) {
        SectorBuilder builder = new SectorBuilder(tiles, corner);
        for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
            builder.addOpenings(side);
            builder.sideEnds |= (long) (builder.openings.size() / 3) << (Character.SIZE * side);
        }
        for (int end : linkEnds) {
            builder.add(end, 0, 0);
        }
        return builder.finish(cache);
    }

    /**
     * Both sectors go through the storeys of the western or southern one, so that they list the openings in one order.
     */
    private void addOpenings(int side) {
        boolean isOwn = (side & 1) == 0;
        if (!isOwn && (side == Sector.WEST ? NodeIds.x(corner) : NodeIds.y(corner)) == 0) {
            return;
        }
        int start = corner + Sector.stepTo(side) * (isOwn ? Sector.MASK : 1);
        for (int storey = 0; storey < tileOf(start).storeys(); storey++) {
            addOpenings(start + storey * NodeIds.STOREY, side & ~1, isOwn);
        }
    }

    /** For one storey of the line of nodes from {@code start} on, which lead east or north over the border. */
    private void addOpenings(int start, int outwards, boolean isOwn) {
        int onward = outwards ^ 2;
        int along = Sector.stepTo(onward);
        for (int first = 0; first < Sector.SIDE; first++) {
            if ((flags(start + first * along) & Sector.connectionTo(outwards)) == 0) {
                continue;
            }
            int last = first;
            while (last < Sector.MASK && widens(start + last * along, outwards, onward)) {
                last++;
            }
            int width = last + 1 - first;
            int pieces = (width + WIDEST - 1) / WIDEST;
            for (int piece = 0; piece < pieces; piece++) {
                int from = first + piece * width / pieces;
                int to = first + (piece + 1) * width / pieces - 1;
                int node = start + cheapest(start, along, outwards, from, to) * along;
                add(isOwn ? node : beyond(node, outwards), from, to);
            }
            first = last;
        }
    }

    /** Whether an opening takes in the next node too. On each side of the border it keeps to one storey. */
    private boolean widens(int node, int outwards, int onward) {
        int along = Sector.stepTo(onward);
        int opposite = beyond(node, outwards);
        return (flags(node) & flags(opposite) & Sector.connectionTo(onward)) != 0
                && (flags(node + along) & Sector.connectionTo(outwards)) != 0
                && beyond(node, onward) == node + along
                && beyond(opposite, onward) == opposite + along
                && beyond(node + along, outwards) == opposite + along;
    }

    private int beyond(int node, int side) {
        return tileOf(node).beside(node, side);
    }

    /** Of the places where crossing costs least, the nearest to the middle. So a road keeps its portal. */
    private int cheapest(int start, int along, int outwards, int from, int to) {
        int best = from;
        int lowest = Integer.MAX_VALUE;
        for (int at = from; at <= to; at++) {
            int cost = cost(start + at * along) + cost(beyond(start + at * along, outwards));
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
        return tiles.at(NodeIds.x(node), NodeIds.y(node)).on(NodeIds.storey(node));
    }

    private void add(int node, int first, int last) {
        openings.add(node);
        openings.add(first);
        openings.add(last);
    }

    private Sector finish(SectorCache cache) {
        NodeTile tile = tileOf(corner);
        hash = sideEnds;
        for (int index = 0; index < openings.size(); index++) {
            hash = Numbers.fold(hash, openings.get(index) - (index % 3 == 0 ? corner : 0));
        }
        survey(tile);
        int openBelow = open;
        for (int storey = 1; storey < tile.storeys(); storey++) {
            survey(tile.on(storey));
        }
        Sector known = cache.find(hash);
        if (known != null) {
            return known;
        }
        SectorRegions regions = tile.regions(NodeIds.local(corner));
        boolean bare = uniform && open == Sector.SIDE * Sector.SIDE && open == openBelow && !anyLedgeOrSeam;
        return cache.keep(new Sector(hash, portals(regions), sideEnds, regions.count(), open, uniform, bare));
    }

    /** Adds one storey to the hash and the tallies. */
    private void survey(NodeTile tile) {
        int anyFlags = 0;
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
            int first = 4 * (NodeIds.local(corner) + NodeIds.local(0, row));
            for (int at = 0; at < 4 * Sector.SIDE && tile.seams.length > 0; at++) {
                if (tile.seams[first + at] != 0) {
                    anyLedgeOrSeam = true;
                    hash = Numbers.fold(hash, ~NodeIds.of(at, row, tile.seams[first + at]));
                }
            }
        }
        anyLedgeOrSeam |= (anyFlags & NodeTile.BY_LEDGE) != 0;
    }

    private long[] portals(SectorRegions regions) {
        long[] portals = new long[openings.size() / 3];
        for (int index = 0; index < portals.length; index++) {
            int node = openings.get(3 * index);
            portals[index] =
                    Sector.portal(node, openings.get(3 * index + 1), openings.get(3 * index + 2), regions.of(node));
        }
        return portals;
    }
}
