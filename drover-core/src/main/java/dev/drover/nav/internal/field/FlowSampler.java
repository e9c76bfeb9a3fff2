package dev.drover.nav.internal.field;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;

/** Turns the costs of a {@link CostField} into a direction at any point. One for each thread. */
public final class FlowSampler {
    /** In radii: a body that is aimed this far past the end of a ledge slides round that end. */
    private static final double GRAZE = 0.05;

    private final MutableVec2 probe = new MutableVec2();
    private double slopeX;
    private double slopeY;

    /**
     * The unit direction for a body at (x, y) whose node is settled; zero on the goal. Unless it is {@code smooth},
     * it is the same all over the node.
     */
    public void direction(CostField field, int node, double x, double y, boolean smooth, MutableVec2 out) {
        NavGrid grid = field.grid();
        int flags = grid.flags(node);
        if (!slope(field, node, flags)) {
            out.set(0, 0);
            return;
        }
        out.set(slopeX, slopeY);
        if (!smooth && (flags & NodeTile.BY_LEDGE) == 0) {
            return;
        }
        blend(field, node, flags, x, y, out);
        normalize(out);
        if ((flags & NodeTile.BY_LEDGE) != 0) {
            keepOffLedges(field, node, x, y, out);
        }
    }

    /** Draws an arrow at evenly spaced ones of those nodes that are settled. */
    public void draw(CostField field, CellRect nodes, DebugDraw draw) {
        NavGrid grid = field.grid();
        int spacing = Math.max(1, Numbers.ceil(draw.arrowSpacing() / grid.cellSize()));
        double length = 0.55 * spacing * grid.cellSize();
        int firstColumn = nodes.x0() + Math.floorMod(spacing / 2 - nodes.x0(), spacing);
        int firstRow = nodes.y0() + Math.floorMod(spacing / 2 - nodes.y0(), spacing);
        for (int row = firstRow; draw.wants(Ink.FLOW) && row <= nodes.y1(); row += spacing) {
            for (int column = firstColumn; column <= nodes.x1(); column += spacing) {
                for (int storey = 0; storey < grid.tile(column, row).storeys(); storey++) {
                    drawArrow(field, NodeIds.of(column, row, storey), length, draw);
                }
            }
        }
    }

    private void drawArrow(CostField field, int node, double length, DebugDraw draw) {
        if (field.isSettled(node) && slope(field, node, field.grid().flags(node))) {
            Vec3 at = field.grid().position(node);
            draw.arrow(
                    Ink.FLOW,
                    at.x() - slopeX * length / 2,
                    at.y() - slopeY * length / 2,
                    at.z(),
                    slopeX * length,
                    slopeY * length);
        }
    }

    /** Mixes in the three other nodes round the point, which rounds off the turns. */
    private void blend(CostField field, int node, int flags, double x, double y, MutableVec2 out) {
        NavGrid grid = field.grid();
        double offX = grid.nodeUnitsX(x) - NodeIds.x(node) - 0.5;
        double offY = grid.nodeUnitsY(y) - NodeIds.y(node) - 0.5;
        double shareX = Math.min(0.5, Math.abs(offX));
        double shareY = Math.min(0.5, Math.abs(offY));
        int sideX = offX > 0 ? Sector.EAST : Sector.WEST;
        int sideY = offY > 0 ? Sector.NORTH : Sector.SOUTH;
        int linkY = Sector.connectionTo(sideY);
        boolean hasX = (flags & Sector.connectionTo(sideX)) != 0;
        boolean hasY = (flags & linkY) != 0;
        double ownX = out.x();
        double ownY = out.y();
        double ownShare = (1 - shareX) * (1 - shareY);
        out.set(ownX * ownShare, ownY * ownShare);
        if (hasX) {
            int beside = grid.beside(node, sideX);
            mix(field, beside, shareX * (1 - shareY), ownX, ownY, out);
            if (hasY && (grid.flags(beside) & linkY) != 0) {
                mix(field, grid.beside(beside, sideY), shareX * shareY, ownX, ownY, out);
            }
        }
        if (hasY) {
            mix(field, grid.beside(node, sideY), (1 - shareX) * shareY, ownX, ownY, out);
        }
    }

    /** A neighbour that points the other way is beyond a watershed: mixing it in would aim between the two routes. */
    private void mix(CostField field, int node, double share, double ownX, double ownY, MutableVec2 out) {
        if (field.isSettled(node)
                && slope(field, node, field.grid().flags(node))
                && slopeX * ownX + slopeY * ownY > -0.01) {
            out.add(slopeX * share, slopeY * share);
        }
    }

    /**
     * A ledge may end between the body and the next node, and the body would go on along its wrong side. And the next
     * node may have been moved to fit a gap, so that the slope misses the opening.
     */
    private void keepOffLedges(CostField field, int node, double x, double y, MutableVec2 direction) {
        NavGrid grid = field.grid();
        Walls walls = grid.walls();
        double z = grid.nodeZ(node);
        double graze = GRAZE * walls.radius();
        slope(field, node, grid.flags(node));
        boolean alongX = Math.abs(slopeX) >= Math.abs(slopeY);
        int next = grid.beside(
                node, alongX ? (slopeX > 0 ? Sector.EAST : Sector.WEST) : slopeY > 0 ? Sector.NORTH : Sector.SOUTH);
        boolean isCutOff = !walls.isClear(x, y, z, grid.nodeX(next), grid.nodeY(next), graze)
                && walls.isClear(grid.nodeX(node), grid.nodeY(node), z, grid.nodeX(next), grid.nodeY(next), graze);
        if (isCutOff || isHeadOn(walls, x, y, z, direction)) {
            int aim = isCutOff ? node : next;
            direction.set(grid.nodeX(aim) - x, grid.nodeY(aim) - y);
            normalize(direction);
        }
    }

    private boolean isHeadOn(Walls walls, double x, double y, double z, MutableVec2 direction) {
        double feeler = walls.radius() / 2;
        probe.set(x + direction.x() * feeler, y + direction.y() * feeler);
        return walls.pushOnce(probe, z, walls.radius()) > 0.9 * feeler;
    }

    private static void normalize(MutableVec2 vector) {
        double scale = 1 / (Numbers.length(vector.x(), vector.y()) + Double.MIN_NORMAL);
        vector.set(vector.x() * scale, vector.y() * scale);
    }

    /** Works out the unit direction of steepest descent at a settled node, and says whether there is one. */
    private boolean slope(CostField field, int node, int flags) {
        int[] values = field.tileAround(node);
        int local = NodeIds.local(node);
        int here = values[local];
        int dx;
        int dy;
        if ((flags & (NodeTile.SLOW_PATH | NodeTile.ALL_SIDES)) == NodeTile.ALL_SIDES) {
            dx = descent(here, values[local + 1], values[local - 1]);
            dy = descent(here, values[local + NodeIds.TILE], values[local - NodeIds.TILE]);
        } else {
            dx = descent(here, linked(field, node, flags, Sector.EAST), linked(field, node, flags, Sector.WEST));
            dy = descent(here, linked(field, node, flags, Sector.NORTH), linked(field, node, flags, Sector.SOUTH));
        }
        if (dx == 0 && dy == 0) {
            return false;
        }
        double scale = 1 / Numbers.length(dx, dy);
        slopeX = dx * scale;
        slopeY = dy * scale;
        return true;
    }

    private static int linked(CostField field, int node, int flags, int side) {
        return (flags & Sector.connectionTo(side)) == 0
                ? CostField.UNREACHED
                : field.value(field.grid().beside(node, side));
    }

    private static int descent(int here, int ahead, int behind) {
        return Math.max(0, here - Math.min(ahead, behind)) * ((behind - ahead) >> 31 | 1);
    }
}
