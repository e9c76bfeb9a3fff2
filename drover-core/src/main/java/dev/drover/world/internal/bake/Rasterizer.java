package dev.drover.world.internal.bake;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.world.Mask;
import dev.drover.world.TriangleMesh;
import dev.drover.world.internal.GridLayout;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts triangles along the cells of one {@link SpanTile}. The piece of a triangle in one cell is a <i>fragment</i>, and
 * the fragments of a column that touch make a span. A cell counts as filled wherever any of it is, so a wall of no
 * thickness still stops a body.
 */
public final class Rasterizer {
    /** In cells: a triangle must reach this far into a cell to fill it. That is above the rounding of floats. */
    private static final double SLIVER = 0.004;

    /** In cells: fragments that are nearer above each other than this belong to one span. */
    private static final double TOUCHING = 0.5;

    /** Two faces are parts of one smooth surface if the cosine between them is above this. */
    private static final double SMOOTH = 0.85;

    /** A face whose normal has less z than this is upright, and has no height at a point. */
    private static final double UPRIGHT = 0.02;

    /** A face is its three corners, with x and y in cells from the tile's corner, and then its upward unit normal. */
    private static final int FACE = 12;

    private static final int NORMAL = 9;
    private static final int NONE = -1;

    private final GridLayout layout;
    private final int firstColumn;
    private final int firstRow;
    private double[] faces = new double[64 * FACE];
    private int faceCount;

    /** The fragments of each column, as a linked list. */
    private final int[] latest = new int[SpanTile.COLUMNS];

    private int[] next = new int[2 * SpanTile.COLUMNS];
    private int[] faceOf = new int[next.length];
    private double[] bottoms = new double[next.length];
    private double[] tops = new double[next.length];
    private int fragments;

    /** The x, y and z of the corners of a face's part in one row, and of the step towards that. */
    private final double[] inRow = new double[15];

    private final double[] halfCut = new double[15];
    private final double[] surface = new double[4];

    private Rasterizer(GridLayout layout, int firstColumn, int firstRow) {
        this.layout = layout;
        this.firstColumn = firstColumn;
        this.firstRow = firstRow;
        Arrays.fill(latest, NONE);
    }

    /** The spans of those meshes that stop movement, in the tile that starts at that cell. */
    static SpanTile rasterize(List<TriangleMesh> meshes, GridLayout layout, int firstColumn, int firstRow) {
        Rect area = layout.area(firstColumn, firstRow, firstColumn + SpanTile.SIDE - 1, firstRow + SpanTile.SIDE - 1)
                .grown(SLIVER * layout.cellSize());
        Rasterizer rasterizer = new Rasterizer(layout, firstColumn, firstRow);
        double[] corners = new double[9];
        for (TriangleMesh mesh : meshes) {
            if (mesh.blocks(Mask.MOVEMENT)) {
                mesh.tree().forEachOver(area, triangle -> {
                    mesh.tree().cornersOf(triangle, corners);
                    rasterizer.add(corners);
                });
            }
        }
        return rasterizer.fragments == 0 ? SpanTile.EMPTY : rasterizer.toSpans();
    }

    private void add(double[] corners) {
        Vec3 first = new Vec3(corners[3] - corners[0], corners[4] - corners[1], corners[5] - corners[2]);
        Vec3 second = new Vec3(corners[6] - corners[0], corners[7] - corners[1], corners[8] - corners[2]);
        Vec3 normal = first.cross(second);
        double length = Math.copySign(normal.length(), normal.z());
        if (length == 0) {
            return;
        }
        faces = faces.length > FACE * faceCount ? faces : Arrays.copyOf(faces, 2 * faces.length);
        int face = FACE * faceCount++;
        for (int at = 0; at < 9; at += 3) {
            faces[face + at] = (corners[at] - layout.originX()) / layout.cellSize() - firstColumn;
            faces[face + at + 1] = (corners[at + 1] - layout.originY()) / layout.cellSize() - firstRow;
            faces[face + at + 2] = corners[at + 2];
        }
        faces[face + NORMAL] = normal.x() / length;
        faces[face + NORMAL + 1] = normal.y() / length;
        faces[face + NORMAL + 2] = normal.z() / length;
        cutIntoRows(face, normal.x(), normal.y());
    }

    /** The normal is the face's own, whose direction tells what is behind it. */
    private void cutIntoRows(int face, double normalX, double normalY) {
        double low = Math.min(faces[face + 1], Math.min(faces[face + 4], faces[face + 7]));
        double high = Math.max(faces[face + 1], Math.max(faces[face + 4], faces[face + 7]));
        int first = firstCell(low, high, normalY);
        int last = Math.max(first, Numbers.ceil(high - SLIVER) - 1);
        for (int row = Math.max(0, first); row <= Math.min(SpanTile.SIDE - 1, last); row++) {
            System.arraycopy(faces, face, inRow, 0, 9);
            int count = clip(inRow, 3, row == first ? low : row, 1, halfCut);
            count = clip(halfCut, count, row == last ? high : row + 1, -1, inRow);
            cutIntoCells(face, count, row, normalX);
        }
    }

    /** A face that lies on the line between two cells fills the one behind it, so a box on the grid gains nothing. */
    private static int firstCell(double low, double high, double normal) {
        int first = Numbers.floor(low + SLIVER);
        return high - SLIVER <= first && normal > 0 ? first - 1 : first;
    }

    /** Keeps the part of a polygon on one side of a y, and returns the number of its corners. */
    private static int clip(double[] polygon, int count, double y, int side, double[] out) {
        int kept = 0;
        for (int at = 0, before = 3 * (count - 1); at < 3 * count; before = at, at += 3) {
            double was = side * (polygon[before + 1] - y);
            double is = side * (polygon[at + 1] - y);
            if (was * is < 0) {
                double share = was / (was - is);
                out[kept++] = polygon[before] + share * (polygon[at] - polygon[before]);
                out[kept++] = y;
                out[kept++] = polygon[before + 2] + share * (polygon[at + 2] - polygon[before + 2]);
            }
            if (is >= 0) {
                out[kept++] = polygon[at];
                out[kept++] = polygon[at + 1];
                out[kept++] = polygon[at + 2];
            }
        }
        return kept / 3;
    }

    private void cutIntoCells(int face, int count, int row, double normalX) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < 3 * count; at += 3) {
            low = inRow[at] < low ? inRow[at] : low;
            high = inRow[at] > high ? inRow[at] : high;
        }
        int first = firstCell(low, high, normalX);
        int last = Math.max(first, Numbers.ceil(high - SLIVER) - 1);
        boolean isLevel = faces[face + 2] == faces[face + 5] && faces[face + 2] == faces[face + 8];
        for (int column = Math.max(0, first); count > 0 && column <= Math.min(SpanTile.SIDE - 1, last); column++) {
            if (isLevel) {
                insert(SpanTile.columnOf(column, row), face, inRow[2], inRow[2]);
            } else {
                addFragment(
                        SpanTile.columnOf(column, row),
                        face,
                        count,
                        column == first ? low : column,
                        column == last ? high : column + 1);
            }
        }
    }

    /** The highest and the lowest point of the row's polygon between two x are on its edges. */
    private void addFragment(int column, int face, int count, double from, double to) {
        double bottom = Double.POSITIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        for (int at = 0, before = 3 * (count - 1); at < 3 * count; before = at, at += 3) {
            int left = inRow[before] <= inRow[at] ? before : at;
            int right = before + at - left;
            if (inRow[right] >= from && inRow[left] <= to) {
                double slope = (inRow[right + 2] - inRow[left + 2]) / (inRow[right] - inRow[left]);
                double start = inRow[left + 2] + (inRow[left] < from ? slope * (from - inRow[left]) : 0);
                double end = inRow[right + 2] + (inRow[right] > to ? slope * (to - inRow[right]) : 0);
                bottom = Math.min(bottom, Math.min(start, end));
                top = Math.max(top, Math.max(start, end));
            }
        }
        insert(column, face, bottom, top);
    }

    private void insert(int column, int face, double bottom, double top) {
        if (fragments == next.length) {
            next = Arrays.copyOf(next, 2 * fragments);
            faceOf = Arrays.copyOf(faceOf, 2 * fragments);
            bottoms = Arrays.copyOf(bottoms, 2 * fragments);
            tops = Arrays.copyOf(tops, 2 * fragments);
        }
        next[fragments] = latest[column];
        faceOf[fragments] = face;
        bottoms[fragments] = bottom;
        tops[fragments] = top;
        latest[column] = fragments++;
    }

    /** Sorts a list of fragments by their bottoms, by merging, and returns its first. */
    private int sorted(int first) {
        if (first == NONE || next[first] == NONE) {
            return first;
        }
        int middle = first;
        for (int ahead = next[first]; ahead != NONE && next[ahead] != NONE; ahead = next[next[ahead]]) {
            middle = next[middle];
        }
        int other = sorted(next[middle]);
        next[middle] = NONE;
        int one = sorted(first);
        int head = NONE;
        for (int last = NONE; one != NONE || other != NONE; ) {
            int lower = other == NONE || (one != NONE && bottoms[one] <= bottoms[other]) ? one : other;
            if (lower == one) {
                one = next[one];
            } else {
                other = next[other];
            }
            if (last == NONE) {
                head = lower;
            } else {
                next[last] = lower;
            }
            last = lower;
        }
        return head;
    }

    private SpanTile toSpans() {
        SpanTile.Builder spans = new SpanTile.Builder();
        for (int column = 0; column < SpanTile.COLUMNS; column++) {
            for (int first = sorted(latest[column]); first != NONE; ) {
                double top = tops[first];
                int end = next[first];
                for (; end != NONE && bottoms[end] <= top + TOUCHING * layout.cellSize(); end = next[end]) {
                    top = Math.max(top, tops[end]);
                }
                addSpan(column, first, end, top, spans);
                first = end;
            }
            spans.endColumn();
        }
        return spans.build();
    }

    /** Of the fragments that reach the top, as a tread and its riser both do, the flattest gives the surface. */
    private void addSpan(int column, int first, int end, double top, SpanTile.Builder spans) {
        double nearTop = top - 2 * SLIVER * layout.cellSize();
        int highest = NONE;
        int flattest = first;
        for (int each = first; each != end; each = next[each]) {
            if (tops[each] >= nearTop && (highest == NONE || normalZ(each) > normalZ(highest))) {
                highest = each;
            }
            flattest = normalZ(each) >= normalZ(flattest) - SLIVER ? each : flattest;
        }
        for (int corner = 0; corner < 4; corner++) {
            int x = column % SpanTile.SIDE + (corner & 1);
            int y = column / SpanTile.SIDE + (corner >> 1);
            int under = highest;
            for (int each = next[first] == end ? end : first; each != end; each = next[each]) {
                under = continues(highest, each) && covers(faceOf[each], x, y) ? each : under;
            }
            surface[corner] = normalZ(under) < UPRIGHT
                    ? top
                    : Numbers.clamp(heightAt(faceOf[under], x, y), bottoms[under], tops[under]);
        }
        spans.add(
                bottoms[first],
                top,
                surface,
                new SpanTile.Footing(normalZ(highest), normalZ(flattest), top - tops[flattest]));
    }

    /** Whether two fragments are parts of one smooth surface. */
    private boolean continues(int one, int other) {
        int first = faceOf[one] + NORMAL;
        int second = faceOf[other] + NORMAL;
        double cosine = faces[first] * faces[second]
                + faces[first + 1] * faces[second + 1]
                + faces[first + 2] * faces[second + 2];
        return one != other && cosine > SMOOTH && tops[other] >= bottoms[one] - SLIVER * layout.cellSize();
    }

    /** Whether the point, in cells, is inside the face or on its edge as seen from above. */
    private boolean covers(int face, double x, double y) {
        boolean left = false;
        boolean right = false;
        for (int at = face, before = face + 6; at < face + 9; before = at, at += 3) {
            double turn = (faces[at] - faces[before]) * (y - faces[before + 1])
                    - (faces[at + 1] - faces[before + 1]) * (x - faces[before]);
            left |= turn > SLIVER;
            right |= turn < -SLIVER;
        }
        return !(left && right);
    }

    private double heightAt(int face, double x, double y) {
        double along = faces[face + NORMAL] * (x - faces[face]) + faces[face + NORMAL + 1] * (y - faces[face + 1]);
        return faces[face + 2] - along * layout.cellSize() / faces[face + NORMAL + 2];
    }

    private double normalZ(int fragment) {
        return faces[faceOf[fragment] + NORMAL + 2];
    }
}
