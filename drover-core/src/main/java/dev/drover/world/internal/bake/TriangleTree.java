package dev.drover.world.internal.bake;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A tree of boxes round a mesh's triangles. Each box is cut in the middle of its longest side. Immutable. */
public final class TriangleTree {
    public static final int BOX_LENGTH = 6;

    private static final int LEAF = 6;

    /** Below this depth a box is cut into halves of equal count, so that no mesh can make the tree deep. */
    private static final int DEEPEST_BY_SIZE = 40;

    /** Where a box has the least and the most of x, y and z. */
    private static final int[] LOW = {0, 1, 4};

    private static final int[] HIGH = {2, 3, 5};

    private final double[] vertices;
    private final int[] indices;

    /** The numbers of the triangles, with those of each box in a row. */
    private final int[] order;

    /** A box's first half follows it directly. */
    private final double[] boxes;

    /** For each box: where its stretch of {@link #order} starts and ends, and its second half, or 0 in a leaf. */
    private final IntList nodes = new IntList();

    public TriangleTree(double[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        order = IntStream.range(0, indices.length / 3).toArray();
        double[] middles = new double[indices.length];
        for (int corner = 0; corner < indices.length; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                middles[corner - corner % 3 + axis] += vertices[3 * indices[corner] + axis];
            }
        }
        build(middles, 0, order.length, 0);
        boxes = new double[BOX_LENGTH * nodes.size() / 3];
        for (int node = nodes.size() / 3 - 1; node >= 0; node--) {
            measure(node);
        }
    }

    /** One number of the box round all the triangles. */
    public double bound(int index) {
        return boxes[index];
    }

    /** All the boxes, each of {@link #BOX_LENGTH} numbers. The caller must not change them. */
    public double[] boxes() {
        return boxes;
    }

    /** The triangles of a box are those at the places from this one to before {@link #end}. */
    public int first(int node) {
        return nodes.get(3 * node);
    }

    public int end(int node) {
        return nodes.get(3 * node + 1);
    }

    public int triangleAt(int place) {
        return order[place];
    }

    /** Fills nine numbers with the x, y and z of each corner. */
    public void cornersOf(int triangle, double[] out) {
        for (int corner = 0; corner < 3; corner++) {
            int vertex = 3 * indices[3 * triangle + corner];
            out[3 * corner] = vertices[vertex];
            out[3 * corner + 1] = vertices[vertex + 1];
            out[3 * corner + 2] = vertices[vertex + 2];
        }
    }

    /** Visits at least the triangles that touch the area as seen from above. */
    void forEachOver(Rect area, IntConsumer action) {
        forEachOver(0, area, action);
    }

    private void forEachOver(int node, Rect area, IntConsumer action) {
        int box = BOX_LENGTH * node;
        if (boxes[box] > area.x1()
                || boxes[box + 1] > area.y1()
                || boxes[box + 2] < area.x0()
                || boxes[box + 3] < area.y0()) {
            return;
        } else if (secondHalf(node) != 0) {
            forEachOver(node + 1, area, action);
            forEachOver(secondHalf(node), area, action);
            return;
        }
        for (int at = first(node); at < end(node); at++) {
            action.accept(order[at]);
        }
    }

    /** It is 0 for a leaf. The first half is the next box. */
    public int secondHalf(int node) {
        return nodes.get(3 * node + 2);
    }

    private void build(double[] middles, int from, int to, int depth) {
        int node = nodes.size() / 3;
        nodes.add(from);
        nodes.add(to);
        nodes.add(0);
        if (to - from > LEAF) {
            int cut = depth < DEEPEST_BY_SIZE ? partition(middles, from, to) : from;
            cut = cut == from || cut == to ? (from + to) >>> 1 : cut;
            build(middles, from, cut, depth + 1);
            nodes.set(3 * node + 2, nodes.size() / 3);
            build(middles, cut, to, depth + 1);
        }
    }

    /** Puts the triangles of the lower half first, and returns where the others start. */
    private int partition(double[] middles, int from, int to) {
        int longest = 0;
        double length = -1;
        double half = 0;
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int at = from; at < to; at++) {
                double middle = middles[3 * order[at] + axis];
                least = middle < least ? middle : least;
                most = middle > most ? middle : most;
            }
            if (most - least > length) {
                longest = axis;
                length = most - least;
                half = (least + most) / 2;
            }
        }
        int cut = from;
        for (int at = from; at < to; at++) {
            int triangle = order[at];
            if (middles[3 * triangle + longest] < half) {
                order[at] = order[cut];
                order[cut++] = triangle;
            }
        }
        return cut;
    }

    /** The boxes of its halves must be known. */
    private void measure(int node) {
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            if (secondHalf(node) != 0) {
                int first = BOX_LENGTH * (node + 1);
                int second = BOX_LENGTH * secondHalf(node);
                least = Math.min(boxes[first + LOW[axis]], boxes[second + LOW[axis]]);
                most = Math.max(boxes[first + HIGH[axis]], boxes[second + HIGH[axis]]);
            } else {
                for (int corner = 3 * nodes.get(3 * node); corner < 3 * nodes.get(3 * node + 1); corner++) {
                    double coordinate = vertices[3 * indices[3 * order[corner / 3] + corner % 3] + axis];
                    least = Math.min(least, coordinate);
                    most = Math.max(most, coordinate);
                }
            }
            boxes[BOX_LENGTH * node + LOW[axis]] = least;
            boxes[BOX_LENGTH * node + HIGH[axis]] = most;
        }
    }

    /**
     * Along a ray in the direction of an axis, the triangles that it meets from behind less those that it meets from
     * the front. The front is the side from which the corners turn left. The ray starts at the x, y and z of {@code
     * from}.
     */
    public int winding(double[] from, int axis, int sign) {
        return winding(0, from, axis, sign, new double[9]);
    }

    private int winding(int node, double[] from, int axis, int sign, double[] corners) {
        for (int each = 0; each < 3; each++) {
            boolean isBefore = from[each] < boxes[BOX_LENGTH * node + LOW[each]];
            boolean isBeyond = from[each] > boxes[BOX_LENGTH * node + HIGH[each]];
            if (each != axis ? isBefore || isBeyond : sign > 0 ? isBeyond : isBefore) {
                return 0;
            }
        }
        if (secondHalf(node) != 0) {
            return winding(node + 1, from, axis, sign, corners) + winding(secondHalf(node), from, axis, sign, corners);
        }
        int sum = 0;
        for (int at = first(node); at < end(node); at++) {
            cornersOf(order[at], corners);
            sum += crossing(corners, from, axis, sign);
        }
        return sum;
    }

    /** Makes {@code lowest} the lowest triangle over the point, if that is lower than what it holds. */
    void findLowest(double x, double y, LowestFace lowest) {
        findLowest(0, new double[] {x, y, bound(LOW[2]) - 1}, lowest, new double[9]);
    }

    private void findLowest(int node, double[] below, LowestFace lowest, double[] corners) {
        int box = BOX_LENGTH * node;
        if (below[0] < boxes[box]
                || below[1] < boxes[box + 1]
                || below[0] > boxes[box + 2]
                || below[1] > boxes[box + 3]
                || boxes[box + LOW[2]] > lowest.z) {
            return;
        } else if (secondHalf(node) != 0) {
            findLowest(node + 1, below, lowest, corners);
            findLowest(secondHalf(node), below, lowest, corners);
            return;
        }
        for (int at = first(node); at < end(node); at++) {
            cornersOf(order[at], corners);
            int side = crossing(corners, below, 2, 1);
            if (side != 0) {
                lowest.offer(corners, below[0], below[1], side > 0);
            }
        }
    }

    /** It is 1 if the ray meets the triangle from behind, -1 if from the front, and 0 if it misses. */
    private static int crossing(double[] corners, double[] from, int axis, int sign) {
        int across = (axis + 1) % 3;
        int along = (axis + 2) % 3;
        double turns = 0;
        double depth = 0;
        for (int at = 0; at < 9; at += 3) {
            int next = (at + 3) % 9;
            double turn = (corners[at + across] - from[across]) * (corners[next + along] - from[along])
                    - (corners[at + along] - from[along]) * (corners[next + across] - from[across]);
            turns += Math.signum(turn);
            depth += turn * (corners[(at + 6) % 9 + axis] - from[axis]);
        }
        return Math.abs(turns) == 3 && sign * depth * turns > 0 ? (int) Math.signum(sign * turns) : 0;
    }
}
