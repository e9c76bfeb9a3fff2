package dev.drover.nav.internal.grid;

import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import org.jspecify.annotations.Nullable;

/**
 * A square of nodes, with all its storeys, as a part of the portal graph: its connected regions, and the portals by
 * which a body can leave it (Botea, Müller and Schaeffer, "Near optimal hierarchical path-finding", 2004). A portal is
 * an opening in its border, or the end of a link. It does not know where it lies, so sectors that are alike are one
 * object.
 */
public final class Sector {
    public static final int SHIFT = 5;
    public static final int SIDE = 1 << SHIFT;
    public static final int MASK = SIDE - 1;

    /** Portals are in order of these sides. A side's opposite differs from it in the lowest bit. */
    public static final int EAST = 0;

    public static final int WEST = 1;
    public static final int NORTH = 2;
    public static final int SOUTH = 3;
    public static final int LINK_END = 4;

    /** A portal is one long, with fields of {@link #SHIFT} bits at these places, and its region above them. */
    private static final int X = 0;

    private static final int Y = SHIFT;
    private static final int FIRST = 2 * SHIFT;
    private static final int LAST = 3 * SHIFT;
    private static final int STOREY = 4 * SHIFT;
    private static final int REGION = 5 * SHIFT;

    /** Of all that it was made from. */
    final long contentHash;

    private final long[] portals;

    /** For each of the four sides, a char with the number of portals up to and including its own. */
    private final long sideEnds;

    private final char regions;
    private final char openNodes;
    private final boolean uniform;
    private final boolean bare;
    private int @Nullable [] costs;

    Sector(long contentHash, long[] portals, long sideEnds, int regions, int openNodes, boolean uniform, boolean bare) {
        this.bare = bare;
        this.contentHash = contentHash;
        this.portals = portals;
        this.sideEnds = sideEnds;
        this.regions = (char) regions;
        this.openNodes = (char) openNodes;
        this.uniform = uniform;
    }

    /** A portal at the node, whose opening runs from {@code first} to {@code last} along the border. */
    static long portal(int node, int first, int last, int region) {
        return (NodeIds.x(node) & MASK) << X
                | (NodeIds.y(node) & MASK) << Y
                | (first & MASK) << FIRST
                | (last & MASK) << LAST
                | NodeIds.storey(node) << STOREY
                | (long) region << REGION;
    }

    /** The first node, on the first storey, of the sector that holds this one. */
    public static int cornerOf(int node) {
        return node & (NodeIds.STOREY - 1) & ~NodeIds.of(MASK, MASK);
    }

    /** The nodes of the sector that holds this one. */
    public static CellRect around(int node) {
        return CellRect.square(NodeIds.x(cornerOf(node)), NodeIds.y(cornerOf(node)), SIDE);
    }

    /** The nodes of all the sectors that hold any of these. */
    public static CellRect covering(CellRect nodes) {
        return new CellRect(nodes.x0() & ~MASK, nodes.y0() & ~MASK, nodes.x1() | MASK, nodes.y1() | MASK);
    }

    /** What to add to a node to get its neighbour on that side, unless a seam is between them. */
    public static int stepTo(int side) {
        return (side < NORTH ? 1 : NodeIds.ROW) * (1 - 2 * (side & 1));
    }

    /** The flag of a node that is connected to its neighbour on that side. */
    public static int connectionTo(int side) {
        return NodeTile.EAST << side;
    }

    public static int countFor(int cells) {
        return (cells + MASK) >> SHIFT;
    }

    public int portalCount() {
        return portals.length;
    }

    /** The first portal of that side, if it has any. */
    public int firstOf(int side) {
        return side == EAST ? 0 : (char) (sideEnds >>> (Character.SIZE * (side - 1)));
    }

    public int sideOf(int portal) {
        int side = EAST;
        while (side < LINK_END && portal >= firstOf(side + 1)) {
            side++;
        }
        return side;
    }

    /** The portal of the neighbouring sector that is the same opening as this one. */
    public int facing(int portal, Sector neighbour) {
        int side = sideOf(portal);
        return neighbour.firstOf(side ^ 1) + portal - firstOf(side);
    }

    /** The node that stands for the portal, counted from the sector's corner. */
    public int offsetOf(int portal) {
        return NodeIds.of(field(portal, X), field(portal, Y), field(portal, STOREY));
    }

    /** Where the opening starts along its side. */
    public int firstAlong(int portal) {
        return field(portal, FIRST);
    }

    public int lastAlong(int portal) {
        return field(portal, LAST);
    }

    public int regionOf(int portal) {
        return (int) (portals[portal] >>> REGION);
    }

    public int regionCount() {
        return regions;
    }

    public int openNodes() {
        return openNodes;
    }

    /** Whether every open node costs 1. */
    public boolean isUniform() {
        return uniform;
    }

    /** Whether it has one storey, on which every node is open, costs 1 and is by no ledge. */
    public boolean isBare() {
        return bare;
    }

    /** What it costs to walk between each two portals, or null until that has been worked out. */
    public int @Nullable [] costs() {
        return costs;
    }

    public void keepCosts(int[] between) {
        costs = between;
    }

    private int field(int portal, int place) {
        return (int) (portals[portal] >> place) & MASK;
    }
}
