package dev.drover.world;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.internal.Blocking;
import dev.drover.world.internal.bake.TriangleTree;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The triangles of a level or of a part of one, in world units with z up. Give it to {@link Bake#mesh}, or add it to a
 * {@link Terrain}. Both sides of a triangle stop things, and the mesh need not be closed. Immutable.
 */
public final class TriangleMesh {
    /** The most triangles in one mesh. */
    public static final int MAX_TRIANGLES = 4_000_000;

    private final double[] vertices;
    private final int[] indices;
    private final TriangleTree tree;
    private final long shapeHash;
    private final Blocking blocking;
    private final String surface;

    private TriangleMesh(
            double[] vertices, int[] indices, TriangleTree tree, long shapeHash, String surface, Blocking blocking) {
        this.vertices = vertices;
        this.indices = indices;
        this.tree = tree;
        this.shapeHash = shapeHash;
        this.blocking = blocking;
        this.surface = Objects.requireNonNull(surface, "surface");
    }

    /**
     * Copies the arrays.
     *
     * @param vertices x, y, z, x, y, z and so on
     * @param indices the numbers of each triangle's three vertices, counted from 0
     */
    public static TriangleMesh of(double[] vertices, int[] indices) {
        return takeOver(vertices.clone(), indices.clone());
    }

    /** The same from an engine's floats. */
    public static TriangleMesh of(float[] vertices, int[] indices) {
        return takeOver(
                IntStream.range(0, vertices.length)
                        .mapToDouble(at -> vertices[at])
                        .toArray(),
                indices.clone());
    }

    /**
     * Smooth ground through a grid of heights.
     *
     * @param heights by row, with {@code columns} in each. Each is added to the z of {@code origin}
     * @param spacing the distance between two heights
     * @param origin where the first height is
     */
    public static TriangleMesh heightmap(float[] heights, int columns, double spacing, Vec3 origin) {
        Require.positive("spacing", spacing);
        int rows = heights.length / Require.between("columns", columns, 2, Integer.MAX_VALUE);
        if (rows < 2 || rows * columns != heights.length) {
            throw new IllegalArgumentException("a heightmap needs two or more whole rows of " + columns
                    + " heights, but has " + heights.length + " heights");
        }
        requireCount(2L * (columns - 1) * (rows - 1));
        double[] vertices = new double[3 * heights.length];
        IntList indices = new IntList(6 * heights.length);
        for (int vertex = 0; vertex < heights.length; vertex++) {
            int row = vertex / columns;
            vertices[3 * vertex] = origin.x() + vertex % columns * spacing;
            vertices[3 * vertex + 1] = origin.y() + row * spacing;
            vertices[3 * vertex + 2] = origin.z() + heights[vertex];
            if (row > 0 && vertex % columns > 0) {
                for (int back : new int[] {columns + 1, columns, 0, columns + 1, 0, 1}) {
                    indices.add(vertex - back);
                }
            }
        }
        return takeOver(vertices, indices.toArray());
    }

    private static TriangleMesh takeOver(double[] vertices, int[] indices) {
        if (vertices.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a mesh needs three numbers for each vertex and for each triangle, but has " + vertices.length
                            + " and " + indices.length);
        }
        requireCount(indices.length / 3);
        long hash = 0;
        for (double coordinate : vertices) {
            hash = Numbers.fold(hash, Double.doubleToLongBits(Require.coordinate("a vertex's coordinate", coordinate)));
        }
        for (int index : indices) {
            hash = Numbers.fold(
                    hash, Require.between("the number of a triangle's vertex", index, 0, vertices.length / 3 - 1));
        }
        return new TriangleMesh(vertices, indices, new TriangleTree(vertices, indices), hash, "", Blocking.EVERYTHING);
    }

    private static void requireCount(long triangles) {
        if (triangles == 0 || triangles > MAX_TRIANGLES) {
            throw new IllegalArgumentException(
                    "a mesh must have from 1 to " + MAX_TRIANGLES + " triangles, but has " + triangles);
        }
    }

    /** Names the mesh's surface, which rays and sweeps report. */
    public TriangleMesh withSurface(String surface) {
        return new TriangleMesh(vertices, indices, tree, shapeHash, surface, blocking);
    }

    /** This mesh, blocking only these. By default it blocks everything. */
    public TriangleMesh blocking(Mask... masks) {
        return new TriangleMesh(vertices, indices, tree, shapeHash, surface, blocking.only(masks));
    }

    /**
     * A one-way mesh stops only what comes down onto the triangles whose corners turn left as seen from above. Routes
     * and crowds still treat it as solid.
     */
    public TriangleMesh withOneWay(boolean on) {
        return new TriangleMesh(vertices, indices, tree, shapeHash, surface, blocking.withOneWay(on));
    }

    /** Empty unless one was given. */
    public String surface() {
        return surface;
    }

    public boolean isOneWay() {
        return blocking.isOneWay();
    }

    public boolean blocks(Mask mask) {
        return blocking.blocks(mask);
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** As seen from above. */
    public Rect bounds() {
        return new Rect(tree.bound(0), tree.bound(1), tree.bound(2), tree.bound(3));
    }

    /** The height of its lowest point. */
    public double bottom() {
        return tree.bound(4);
    }

    /** The height of its highest point. */
    public double top() {
        return tree.bound(5);
    }

    /**
     * Its triangles.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the library calls it.
    public TriangleTree tree() {
        return tree;
    }

    void sweep(SweepState sweep, Hit hit) {
        if (blocks(sweep.mask)) {
            sweep.setObstacle(this, surface, blocking.isOneWay());
            sweep(0, sweep, hit);
        }
    }

    /** Tests the sweep against the triangles of one box of the tree, as its present obstacle. */
    void sweep(int node, SweepState sweep, Hit hit) {
        if (!sweep.mayTouch(tree.boxes(), TriangleTree.BOX_LENGTH * node)) {
            return;
        } else if (tree.secondHalf(node) != 0) {
            sweep(node + 1, sweep, hit);
            sweep(tree.secondHalf(node), sweep, hit);
            return;
        }
        for (int at = tree.first(node); at < tree.end(node); at++) {
            tree.cornersOf(tree.triangleAt(at), sweep.triangle);
            if (sweep.triangles.span(sweep.triangle, 0, sweep.isOneWay)) {
                sweep.reportObstacle(hit);
            }
        }
    }

    void draw(DebugDraw draw) {
        double[] corners = new double[9];
        draw.surface(surface);
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            tree.cornersOf(triangle, corners);
            draw.triangle(Ink.MESH, corners);
        }
        draw.surface("");
    }

    /** Part of {@link TerrainFingerprint}, so it must never change. */
    long contentHash() {
        return Numbers.fold(Numbers.fold(shapeHash, surface.hashCode()), blocking.bits());
    }

    void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .doubles("vertices", vertices)
                .ints("triangles", indices, indices.length)
                .text("surface", surface);
        blocking.save(record);
        record.end();
    }

    static TriangleMesh read(StateReader in) {
        SavedRecord saved = in.getRecord();
        TriangleMesh bare = takeOver(saved.doubles("vertices"), saved.ints("triangles"));
        return new TriangleMesh(
                bare.vertices, bare.indices, bare.tree, bare.shapeHash, saved.text("surface"), Blocking.read(saved));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TriangleMesh mesh
                && contentHash() == mesh.contentHash()
                && Arrays.equals(vertices, mesh.vertices)
                && Arrays.equals(indices, mesh.indices)
                && surface.equals(mesh.surface());
    }

    @Override
    public int hashCode() {
        return (int) contentHash();
    }

    @Override
    public String toString() {
        return "TriangleMesh[" + triangleCount() + " triangles in " + bounds() + "]";
    }
}
