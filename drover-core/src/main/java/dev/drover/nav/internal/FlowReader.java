package dev.drover.nav.internal;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;

/** Turns the costs of a {@link Field} into a direction at any point. One for each thread. */
public final class FlowReader {
    private final MutableVec2 probe = new MutableVec2();
    private double slopeX;
    private double slopeY;

    /** The unit direction for a body at (x, y) whose node is settled; zero on the target. Unless it is {@code smooth}, it is the same all over the node. */
    public void direction(Field field, int node, double x, double y, boolean smooth, MutableVec2 out) {
        Lattice lattice = field.lattice();
        int flags = lattice.flags(node);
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
        if ((flags & NodeTile.BY_LEDGE) != 0 && isHeadOn(lattice.walls(), x, y, out)) {
            headForNextNode(field, node, x, y, out);
        }
    }

    /** Draws an arrow at evenly spaced nodes that are settled. */
    public void draw(Field field, DebugDraw draw) {
        Lattice lattice = field.lattice();
        int spacing = Math.max(1, Numbers.ceil(draw.arrowSpacing() / lattice.cellSize()));
        double length = 0.55 * spacing * lattice.cellSize();
        for (int row = spacing / 2;
                draw.wants(Ink.FLOW) && row < lattice.terrain().height();
                row += spacing) {
            for (int column = spacing / 2; column < lattice.terrain().width(); column += spacing) {
                int node = Nodes.of(column, row);
                if (field.isSettled(node) && slope(field, node, lattice.flags(node))) {
                    double x = lattice.placeX(node);
                    double y = lattice.placeY(node);
                    draw.arrow(
                            Ink.FLOW,
                            x - slopeX * length / 2,
                            y - slopeY * length / 2,
                            lattice.walls().floorAt(x, y),
                            slopeX * length,
                            slopeY * length);
                }
            }
        }
    }

    /** Mixes in the three other nodes round the point, which rounds off the turns. */
    private void blend(Field field, int node, int flags, double x, double y, MutableVec2 out) {
        Lattice lattice = field.lattice();
        double offX = lattice.toNodeUnits(x) - Nodes.x(node) - 0.5;
        double offY = lattice.toNodeUnits(y) - Nodes.y(node) - 0.5;
        double shareX = Math.min(0.5, Math.abs(offX));
        double shareY = Math.min(0.5, Math.abs(offY));
        int stepX = offX > 0 ? 1 : -1;
        int stepY = offY > 0 ? Nodes.ROW : -Nodes.ROW;
        int linkY = offY > 0 ? NodeTile.NORTH : NodeTile.SOUTH;
        boolean hasX = (flags & (offX > 0 ? NodeTile.EAST : NodeTile.WEST)) != 0;
        boolean hasY = (flags & linkY) != 0;
        double ownX = out.x();
        double ownY = out.y();
        double ownShare = (1 - shareX) * (1 - shareY);
        out.set(ownX * ownShare, ownY * ownShare);
        if (hasX) {
            int besideFlags = lattice.flags(node + stepX);
            mix(field, node + stepX, besideFlags, shareX * (1 - shareY), ownX, ownY, out);
            if (hasY && (besideFlags & linkY) != 0) {
                mix(field, node + stepX + stepY, lattice.flags(node + stepX + stepY), shareX * shareY, ownX, ownY, out);
            }
        }
        if (hasY) {
            mix(field, node + stepY, lattice.flags(node + stepY), (1 - shareX) * shareY, ownX, ownY, out);
        }
    }

    /** A neighbour that points the other way is beyond a watershed: mixing it in would aim between the two routes. */
    private void mix(Field field, int node, int flags, double share, double ownX, double ownY, MutableVec2 out) {
        if (field.isSettled(node) && slope(field, node, flags) && slopeX * ownX + slopeY * ownY > -0.01) {
            out.add(slopeX * share, slopeY * share);
        }
    }

    private boolean isHeadOn(Walls walls, double x, double y, MutableVec2 direction) {
        double feeler = walls.radius() / 2;
        probe.set(x + direction.x() * feeler, y + direction.y() * feeler);
        return walls.pushOnce(probe, walls.radius()) > 0.9 * feeler;
    }

    /** The next node may have been moved to fit a gap, so that the slope misses the opening. */
    private void headForNextNode(Field field, int node, double x, double y, MutableVec2 out) {
        Lattice lattice = field.lattice();
        slope(field, node, lattice.flags(node));
        boolean alongX = Math.abs(slopeX) >= Math.abs(slopeY);
        int next = node + (alongX ? (int) Math.signum(slopeX) : (int) Math.signum(slopeY) * Nodes.ROW);
        out.set(lattice.placeX(next) - x, lattice.placeY(next) - y);
        normalize(out);
    }

    private static void normalize(MutableVec2 vector) {
        double scale = 1 / (Numbers.length(vector.x(), vector.y()) + Double.MIN_NORMAL);
        vector.set(vector.x() * scale, vector.y() * scale);
    }

    /** Works out the unit direction of steepest descent at a settled node, and says whether there is one. */
    private boolean slope(Field field, int node, int flags) {
        int[] values = field.tileAround(node);
        int local = Nodes.local(node);
        int here = values[local];
        int dx;
        int dy;
        if ((flags & (NodeTile.AWKWARD | NodeTile.LINKS)) == NodeTile.LINKS) {
            dx = descent(here, values[local + 1], values[local - 1]);
            dy = descent(here, values[local + Nodes.TILE], values[local - Nodes.TILE]);
        } else {
            dx = descent(
                    here,
                    linked(field, node + 1, flags & NodeTile.EAST),
                    linked(field, node - 1, flags & NodeTile.WEST));
            dy = descent(
                    here,
                    linked(field, node + Nodes.ROW, flags & NodeTile.NORTH),
                    linked(field, node - Nodes.ROW, flags & NodeTile.SOUTH));
        }
        if (dx == 0 && dy == 0) {
            return false;
        }
        double scale = 1 / Numbers.length(dx, dy);
        slopeX = dx * scale;
        slopeY = dy * scale;
        return true;
    }

    private static int linked(Field field, int neighbour, int link) {
        return link == 0 ? Field.UNREACHED : field.value(neighbour);
    }

    private static int descent(int here, int ahead, int behind) {
        return Math.max(0, here - Math.min(ahead, behind)) * ((behind - ahead) >> 31 | 1);
    }
}
