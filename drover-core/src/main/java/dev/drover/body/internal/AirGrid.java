package dev.drover.body.internal;

import dev.drover.body.Body;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The bodies in the air during one step, sorted by the cubes that they are in. The cubes wrap round in a table that
 * grows with the number of bodies, so that empty air costs nothing. Cubes that lie in a row along x are in a row there
 * too.
 */
public final class AirGrid {
    /** The table has at least this many cubes, and so many for each body. */
    private static final int LEAST_CUBES = 64;

    private static final int CUBES_EACH = 2;

    /** The numbers of a ball are its centre and its radius. */
    private static final int LENGTH = 4;

    private static final int RADIUS = 3;

    /** The bit among the layers that marks a body which is led. */
    private static final int LED = 1 << 16;

    // By entry, which is the order of adding: the body, its cube, and its place in the order of the cubes.
    private final List<Body> bodies = new ArrayList<>();
    private final BitSet led = new BitSet();
    private int[] cubes = {};
    private int[] places = {};

    // By place. They are copies, since reaching the bodies' own objects out of order would miss the cache.
    private double[] balls = {};
    private int[] layers = {};
    private Course[] courses = {};

    /** By cube: the first place in it. */
    private int[] starts = {};

    private int mask;

    // How far apart in the table two cubes are that lie side by side along y, and along z.
    private int rowStep;
    private int layerStep;

    private double largestRadius;
    private double fastest;

    /** The places that the present listing has found to be within reach. */
    private int[] near = {};

    public void clear() {
        bodies.clear();
        largestRadius = 0;
        fastest = 0;
    }

    /** The entries are numbered from 0. A body that is led can be left out of the neighbours of others. */
    public void add(Body body, boolean isLed) {
        led.set(bodies.size(), isLed);
        bodies.add(body);
        largestRadius = Math.max(largestRadius, body.kind().radius());
        fastest = Math.max(fastest, body.kind().speed());
    }

    /** A counting sort, into cubes that are wide enough for any two to meet in a step of that length. */
    public void sort(double dt) {
        makeRoom();
        double perSide = 1 / (AirNeighbors.reach(2 * largestRadius, fastest * dt) + fastest * dt);
        Arrays.fill(starts, 0, mask + 3, 0);
        for (int entry = 0; entry < bodies.size(); entry++) {
            Body body = bodies.get(entry);
            long cube = (long) Math.floor(body.x() * perSide)
                    + (long) Math.floor(body.y() * perSide) * rowStep
                    + (long) Math.floor(centerZ(body) * perSide) * layerStep;
            cubes[entry] = (int) cube & mask;
            starts[cubes[entry] + 2]++;
        }
        for (int cube = 0; cube <= mask; cube++) {
            starts[cube + 2] += starts[cube + 1];
        }
        for (int entry = 0; entry < bodies.size(); entry++) {
            Body body = bodies.get(entry);
            int place = starts[cubes[entry] + 1]++;
            places[entry] = place;
            balls[LENGTH * place + RADIUS] = body.kind().radius();
            layers[place] = body.kind().layers() | (led.get(entry) ? LED : 0);
            courses[place].copy(body.course());
            noteMove(entry);
        }
    }

    /** The body of that entry has moved, by no more than its speed allows. */
    public void noteMove(int entry) {
        Body body = bodies.get(entry);
        balls[LENGTH * places[entry]] = body.x();
        balls[LENGTH * places[entry] + 1] = body.y();
        balls[LENGTH * places[entry] + 2] = centerZ(body);
    }

    /** Adds those who share a layer with the entry, and are near enough to matter to it in a step of that length. */
    public void listNeighbors(int entry, double dt, boolean ignoresLed, AirNeighbors out) {
        Body body = bodies.get(entry);
        int own = places[entry];
        int wanted = layers[own] & ~LED;
        int ignored = ignoresLed ? LED : 0;
        double radius = balls[LENGTH * own + RADIUS];
        int count = wanted == 0
                ? 0
                : findNear(
                        entry,
                        AirNeighbors.reach(radius + largestRadius, body.kind().speed() * dt));
        for (int index = 0; index < count; index++) {
            int other = near[index];
            if (other != own && (layers[other] & wanted) != 0 && (layers[other] & ignored) == 0) {
                out.add(
                        balls[LENGTH * other] - balls[LENGTH * own],
                        balls[LENGTH * other + 1] - balls[LENGTH * own + 1],
                        balls[LENGTH * other + 2] - balls[LENGTH * own + 2],
                        balls[LENGTH * other + RADIUS] + radius,
                        courses[own],
                        courses[other]);
            }
        }
    }

    /** Goes over the nine rows of three cubes round the entry, and returns how many it has found. */
    private int findNear(int entry, double reach) {
        int count = 0;
        for (int layer = -1; layer <= 1; layer++) {
            for (int row = -1; row <= 1; row++) {
                int first = (cubes[entry] + layer * layerStep + row * rowStep - 1) & mask;
                count = addNear(starts[first], starts[Math.min(first + 3, mask + 1)], places[entry], reach, count);
                if (first + 2 > mask) {
                    count = addNear(0, starts[first + 2 - mask], places[entry], reach, count);
                }
            }
        }
        return count;
    }

    /** The loop has no branch, which would mostly be mispredicted. */
    private int addNear(int first, int end, int own, double reach, int found) {
        double x = balls[LENGTH * own];
        double y = balls[LENGTH * own + 1];
        double z = balls[LENGTH * own + 2];
        int count = found;
        for (int other = first; other < end; other++) {
            double dx = balls[LENGTH * other] - x;
            double dy = balls[LENGTH * other + 1] - y;
            double dz = balls[LENGTH * other + 2] - z;
            near[count] = other;
            count += Numbers.isNegative((float) (dx * dx + dy * dy + dz * dz - reach * reach));
        }
        return count;
    }

    /** The steps are chosen so that no two of the 27 cubes round a body are one. */
    private void makeRoom() {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(LEAST_CUBES, CUBES_EACH * bodies.size()) - 1);
        mask = (1 << bits) - 1;
        rowStep = (1 << ((bits + 1) / 3)) - 1;
        layerStep = rowStep * rowStep + 2;
        if (starts.length < mask + 3) {
            int most = (mask + 1) / CUBES_EACH;
            starts = new int[mask + 3];
            cubes = new int[most];
            places = new int[most];
            balls = new double[LENGTH * most];
            layers = new int[most];
            courses = new Course[most];
            Arrays.setAll(courses, place -> new Course());
            near = new int[most + 1];
        }
    }

    private static double centerZ(Body body) {
        return body.z() + body.kind().centerHeight();
    }
}
