package dev.drover.bench.peers;

import dev.drover.bench.scenes.VoxelWorld;
import dev.drover.geometry.Vec3;
import java.util.Arrays;

/**
 * Plain A* over voxels in 26 directions, with no corner cut, as the benchmarks of Moving AI define it. It has flat
 * arrays that it never clears, a binary heap, and the exact distance in empty space as its heuristic.
 */
public final class VoxelAStar {
    private static final int DIRECTIONS = 27;
    private static final float[] LENGTHS = {0, 1, (float) Math.sqrt(2), (float) Math.sqrt(3)};

    private final VoxelWorld world;
    private final float weight;
    private final float[] costs;

    /** By voxel: twice the number of the last search that has seen it, plus 1 once that has closed it. */
    private final int[] marks;

    /** By direction: the bits of the neighbours that must be free, and the length of the step. */
    private final int[] needs = new int[DIRECTIONS];

    private final float[] steps = new float[DIRECTIONS];

    /** An entry has the bits of its estimate above those of its voxel. */
    private long[] heap = new long[1024];

    private int size;
    private int search;

    /** The heuristic counts so many times over. Plain A* has 1. A hair more breaks ties towards the goal. */
    public VoxelAStar(VoxelWorld world, float weight) {
        this.weight = weight;
        this.world = world;
        costs = new float[world.width() * world.depth() * world.height()];
        marks = new int[costs.length];
        for (int way = 0; way < DIRECTIONS; way++) {
            for (int part = 0; part < DIRECTIONS; part++) {
                boolean isPassed = dx(part) * (dx(part) - dx(way)) == 0
                        && dy(part) * (dy(part) - dy(way)) == 0
                        && dz(part) * (dz(part) - dz(way)) == 0;
                needs[way] |= isPassed ? 1 << part : 0;
            }
            steps[way] = LENGTHS[Math.abs(dx(way)) + Math.abs(dy(way)) + Math.abs(dz(way))];
        }
    }

    /** The length of the best way between the voxels that hold two points, or infinity. */
    public double length(Vec3 from, Vec3 to) {
        search += 2;
        size = 0;
        int goal = world.indexOf((int) to.x(), (int) to.y(), (int) to.z());
        offer((int) from.x(), (int) from.y(), (int) from.z(), 0, to);
        while (size > 0) {
            int voxel = pop();
            if (voxel == goal) {
                return costs[voxel];
            } else if (marks[voxel] == search) {
                marks[voxel]++;
                expand(voxel, to);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private void expand(int voxel, Vec3 to) {
        int x = voxel / world.height() % world.width();
        int y = voxel / world.height() / world.width();
        int z = voxel % world.height();
        int free = 0;
        for (int way = 0; way < DIRECTIONS; way++) {
            free |= world.isSolid(x + dx(way), y + dy(way), z + dz(way)) ? 0 : 1 << way;
        }
        for (int way = 0; way < DIRECTIONS; way++) {
            if ((free & needs[way]) == needs[way]) {
                offer(x + dx(way), y + dy(way), z + dz(way), costs[voxel] + steps[way], to);
            }
        }
    }

    private void offer(int x, int y, int z, float cost, Vec3 to) {
        int voxel = world.indexOf(x, y, z);
        if (marks[voxel] < search || (marks[voxel] == search && cost < costs[voxel] - 1e-3f)) {
            marks[voxel] = search;
            costs[voxel] = cost;
            float left = distance(Math.abs(x - (int) to.x()), Math.abs(y - (int) to.y()), Math.abs(z - (int) to.z()));
            push((long) Float.floatToRawIntBits(cost + weight * left) << Integer.SIZE | voxel);
        }
    }

    private static float distance(int x, int y, int z) {
        int least = Math.min(x, Math.min(y, z));
        int most = Math.max(x, Math.max(y, z));
        int middle = x + y + z - least - most;
        return LENGTHS[3] * least + LENGTHS[2] * (middle - least) + (most - middle);
    }

    private void push(long entry) {
        heap = size < heap.length ? heap : Arrays.copyOf(heap, 2 * size);
        int hole = size++;
        for (; hole > 0 && entry < heap[(hole - 1) / 2]; hole = (hole - 1) / 2) {
            heap[hole] = heap[(hole - 1) / 2];
        }
        heap[hole] = entry;
    }

    private int pop() {
        long top = heap[0];
        long last = heap[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (last <= heap[child]) {
                break;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = last;
        return (int) top;
    }

    private static int dx(int way) {
        return way / 3 % 3 - 1;
    }

    private static int dy(int way) {
        return way / 9 - 1;
    }

    private static int dz(int way) {
        return way % 3 - 1;
    }
}
