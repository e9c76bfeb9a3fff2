package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import dev.drover.world.TriangleMesh;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gathers blocks with upright sides, and a slanted top and bottom, into one mesh whose faces look outwards. */
final class Hexahedra {
    /** The corners of each face, turning left as seen from outside. Those from 0 to 3 are the bottom's. */
    private static final int[][] FACES = {
        {3, 2, 1, 0}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}
    };

    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private int vertexCount;

    /**
     * Adds a block.
     *
     * @param ground four corners that turn left, of which the first and the last are at the block's start
     * @param bottoms its lower heights at its start and at its end, as {@code tops} are its upper ones
     */
    void add(List<Vec2> ground, double[] bottoms, double[] tops) {
        for (double[] heights : List.of(bottoms, tops)) {
            for (int corner = 0; corner < 4; corner++) {
                boolean isAtEnd = corner == 1 || corner == 2;
                vertices.add(ground.get(corner).x()).add(ground.get(corner).y()).add(heights[isAtEnd ? 1 : 0]);
            }
        }
        for (int[] face : FACES) {
            for (int corner : new int[] {0, 1, 2, 0, 2, 3}) {
                indices.add(vertexCount + face[corner]);
            }
        }
        vertexCount += 8;
    }

    /** Call it once, after the last block. */
    TriangleMesh toMesh() {
        return TriangleMesh.of(vertices.build().toArray(), indices.build().toArray());
    }
}
