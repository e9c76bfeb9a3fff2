package dev.drover.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.Voxels;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AirRouteTest {
    private static final Kind DRONE = Kind.of(0.3, 4).withLocomotion(Locomotion.FLYER);

    /** It spans three tiles along x. */
    private static final int WIDTH = 36;

    private static final int DEPTH = 9;
    private static final int HEIGHT = 8;

    /** A body of radius 0.3 or 0.5 needs one free voxel, and one of 0.9 a cube of two by two by two. */
    @ParameterizedTest
    @CsvSource({"0.3, 1, 0.62", "0.5, 1, 0.62", "0.9, 2, 0.13"})
    void reachabilityIsThatOfAFloodFillUnderAnyCeiling(double radius, int cube, double density) {
        int reached = 0;
        int shut = 0;
        for (int seed = 0; seed < 12; seed++) {
            Rng random = new Rng(seed);
            boolean[] solid = new boolean[WIDTH * DEPTH * HEIGHT];
            IntStream.range(0, solid.length).forEach(index -> solid[index] = random.nextDouble() < density);
            Voxels voxels = (x, y, z) -> x >= WIDTH || y >= DEPTH || z >= HEIGHT || solid[indexOf(x, y, z)];
            Terrain terrain = new Terrain(WIDTH, DEPTH);
            terrain.setVoxels(0, 0, 0, WIDTH - 1, DEPTH - 1, HEIGHT, voxels);
            int layers = HEIGHT - random.nextInt(4);
            int[] regions = floodFill(voxels, cube, layers);
            Navigator navigator =
                    new Navigator(terrain, DRONE.withRadius(radius).withCeiling(layers - 1 + cube / 2.0));
            int[] free = IntStream.range(0, regions.length)
                    .filter(index -> regions[index] > 0)
                    .toArray();
            for (int pair = 0; pair < 150; pair++) {
                int from = free[random.nextInt(free.length)];
                int[] ends = pair % 2 == 0
                        ? free
                        : Arrays.stream(free)
                                .filter(index -> regions[index] == regions[from])
                                .toArray();
                int to = ends[random.nextInt(ends.length)];
                Route route = navigator.route(middleOf(from, cube), middleOf(to, cube));

                assertThat(route.isComplete())
                        .as("seed %d, from %d to %d", seed, from, to)
                        .isEqualTo(regions[from] == regions[to]);
                assertThat(navigator.canReach(middleOf(from, cube), at(middleOf(to, cube))))
                        .isEqualTo(route.isComplete());
                assertIsFree(terrain, radius, route);
                reached += route.isComplete() ? 1 : 0;
                shut += route.isComplete() ? 0 : 1;
            }
        }
        assertThat(Math.min(reached, shut)).isGreaterThan(200);
    }

    @Test
    void noLegTouchesASlantedOrRoundSolidOrRisesAboveTheCeiling() {
        int bent = 0;
        for (int seed = 0; seed < 10; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = new Terrain(40, 40);
            IntStream.range(0, 40).forEach(count -> terrain.add(randomSolid(random)));
            Kind kind = DRONE.withRadius(random.nextDouble(0.2, 1)).withCeiling(6);
            Navigator navigator = new Navigator(terrain, kind);
            for (int trip = 0; trip < 20; trip++) {
                Route route = navigator.route(freePlace(terrain, kind, random), freePlace(terrain, kind, random));

                assertIsFree(terrain, 0.98 * kind.radius(), route);
                assertThat(route.positions()).allMatch(point -> point.z() <= 6);
                bent += route.isComplete() && route.positions().size() > 2 ? 1 : 0;
            }
        }
        assertThat(bent).isGreaterThan(100);
    }

    @Test
    void aRepairGivesTheRoutesOfARebuild() {
        Rng random = new Rng(3);
        Terrain terrain = new Terrain(70, 40);
        Navigator repaired = new Navigator(terrain, DRONE);
        for (int edit = 0; edit < 40; edit++) {
            switch (edit % 5) {
                case 0 -> terrain.fill(new Rect(edit + 10, random.nextInt(20), edit + 11, 38), Cell.WALL);
                case 1 -> terrain.paint(new Rect(edit, 5, edit + 9, 14), cell -> cell.withCost("air", 3));
                case 4 -> terrain.remove(terrain.solids().get(0));
                default -> terrain.add(randomSolid(random));
            }
            Vec3 from = freePlace(terrain, DRONE, random);
            Vec3 to = freePlace(terrain, DRONE, random);

            assertThat(repaired.route(from, to).positions())
                    .isEqualTo(new Navigator(terrain, DRONE).route(from, to).positions());
        }
    }

    @Test
    void theWayOverAWallIsTaut() {
        Terrain terrain = new Terrain(100, 100);
        terrain.add(Solid.box(new Vec3(50, 0, 0), new Vec3(51, 100, 7)));

        Route route = new Navigator(terrain, DRONE).route(new Vec3(40, 10, 1), new Vec3(61, 90, 1));

        // Unfolded, the wall's two edges lie on one straight line from end to end.
        double across = 2 * Math.hypot(9.7, 6.3) + 1.6;
        assertThat(route.length()).isCloseTo(Math.hypot(across, 80), within(0.3));
    }

    @Test
    void aFlyerPaysOnlyTheCostsOfTheAirAndOfItsOwnClass() {
        Terrain terrain = new Terrain(40, 40);
        Rect patch = new Rect(15, 10, 25, 30);
        Vec3 from = new Vec3(5, 20, 3);
        Vec3 to = new Vec3(35, 20, 3);
        Navigator drone = new Navigator(terrain, DRONE);
        Navigator stealthy = new Navigator(terrain, DRONE.withMovementClass(MovementClass.named("stealth")));

        terrain.fill(patch, Cell.OPEN.withCost(Cell.IMPASSABLE).withCost("legs", 9));
        assertThat(drone.route(from, to).gridCost()).isEqualTo(30);

        terrain.fill(patch, Cell.OPEN.withCost("air", 1.2));
        assertThat(drone.route(from, to).length()).isCloseTo(30, within(0.1));
        assertThat(drone.route(from, to).gridCost()).isCloseTo(32, within(0.1));

        terrain.fill(patch, Cell.OPEN.withCost("air", 5).withCost("stealth", 1));
        assertThat(drone.route(from, to).gridCost()).isCloseTo(10 + 2 * Math.hypot(10, 10), within(0.4));
        assertThat(stealthy.route(from, to).gridCost()).isEqualTo(30);

        terrain.fill(new Rect(15, 0, 25, 40), Cell.OPEN.withCost("air", Cell.IMPASSABLE));
        assertThat(drone.canReach(from, at(to))).isFalse();
        assertThat(drone.route(from, to).positions()).allMatch(point -> point.x() < 14.71);
    }

    @Test
    void aCheapLaneBesideTheWayIsTaken() {
        Terrain terrain = new Terrain(50, 30);
        terrain.fill(new Rect(0, 0, 50, 3), Cell.OPEN.withCost("air", 0.25));

        assertThat(new Navigator(terrain, DRONE)
                        .route(new Vec3(2, 5, 2), new Vec3(48, 5, 2))
                        .gridCost())
                .isBetween(15.0, 21.0);
    }

    @Test
    void aQuestionMayStartOnTheGround() {
        Terrain terrain = new Terrain(40, 20);
        terrain.setVoxels(20, 0, 0, 20, 19, 30, (x, y, z) -> y != 10 || z != 5);

        assertThat(new Navigator(terrain, DRONE)
                        .route(new Vec2(5, 5), new Vec2(35, 5))
                        .isComplete())
                .isTrue();
    }

    @Test
    void itTellsWhatAChangeWouldCutOffAndWhichPlaceIsNearest() {
        Terrain terrain = new Terrain(40, 40);
        terrain.fill(new Rect(20, 0, 21, 36), Cell.WALL);
        Navigator navigator = new Navigator(terrain, DRONE);
        Vec3 from = new Vec3(18, 5, 3);
        Vec3 behindTheWall = new Vec3(23, 5, 3);
        Rect gap = new Rect(20, 36, 21, 40);

        assertThat(navigator.wouldCutOff(copy -> copy.fill(gap, Cell.WALL), from, at(behindTheWall)))
                .isTrue();
        assertThat(navigator.wouldCutOff(copy -> copy.fill(gap, Cell.WALL.withHeight(4)), from, at(behindTheWall)))
                .isFalse();
        assertThat(navigator
                        .nearestByPath(from, List.of(behindTheWall, new Vec3(2, 20, 9)))
                        .orElseThrow()
                        .index())
                .isEqualTo(1);
    }

    private static void assertIsFree(Terrain terrain, double radius, Route route) {
        List<Vec3> points = route.positions();
        for (int leg = 1; leg < points.size(); leg++) {
            assertThat(terrain.sweep(
                            DRONE.withRadius(radius).shape(),
                            points.get(leg - 1),
                            points.get(leg),
                            Mask.MOVEMENT,
                            new Hit()))
                    .as("leg %d of %s", leg, points)
                    .isFalse();
        }
    }

    private static Solid randomSolid(Rng random) {
        Vec3 foot = new Vec3(random.nextDouble(0, 38), random.nextDouble(0, 38), Math.max(0, random.nextDouble(-4, 5)));
        Vec3 size = new Vec3(random.nextDouble(0.2, 9), random.nextDouble(0.2, 4), random.nextDouble(0.3, 8));
        return switch (random.nextInt(4)) {
            case 0 -> Solid.pillar(foot, size.y() / 2, size.z());
            case 1 -> Solid.ramp(foot, foot.plus(size), 0).rotated(random.nextDouble(0, 360));
            case 2 -> Solid.box(foot, foot.plus(size)).rotated(random.nextDouble(0, 180));
            default -> Solid.box(foot, foot.plus(size));
        };
    }

    private static Vec3 freePlace(Terrain terrain, Kind kind, Rng random) {
        Vec3 place = new Vec3(
                random.nextDouble(0, terrain.width()), random.nextDouble(0, terrain.height()), random.nextDouble(0, 6));
        return terrain.sweep(kind.shape(), place, place, Mask.MOVEMENT, new Hit())
                ? freePlace(terrain, kind, random)
                : place;
    }

    /** By the lowest corner of each free cube in those layers: a number from 1 up that connected cubes share. */
    private static int[] floodFill(Voxels voxels, int cube, int layers) {
        int[] regions = new int[WIDTH * DEPTH * HEIGHT];
        ArrayDeque<int[]> open = new ArrayDeque<>();
        for (int seed = 0; seed < regions.length; seed++) {
            open.add(new int[] {seed % WIDTH, seed / WIDTH % DEPTH, seed / WIDTH / DEPTH});
            while (!open.isEmpty()) {
                int[] at = open.remove();
                boolean isFree = Math.min(at[0], Math.min(at[1], at[2])) >= 0
                        && at[2] < layers
                        && IntStream.range(0, cube * cube * cube)
                                .noneMatch(part -> voxels.isSolid(
                                        at[0] + part % cube, at[1] + part / cube % cube, at[2] + part / cube / cube));
                if (isFree && regions[indexOf(at[0], at[1], at[2])] == 0) {
                    regions[indexOf(at[0], at[1], at[2])] = 1 + seed;
                    for (int side = 0; side < 6; side++) {
                        int[] next = at.clone();
                        next[side / 2] += 2 * (side % 2) - 1;
                        open.add(next);
                    }
                }
            }
        }
        return regions;
    }

    private static int indexOf(int x, int y, int z) {
        return (z * DEPTH + y) * WIDTH + x;
    }

    private static Vec3 middleOf(int index, int cube) {
        int row = index / WIDTH;
        int layer = row / DEPTH;
        return new Vec3(index % WIDTH + cube / 2.0, row % DEPTH + cube / 2.0, layer + cube / 2.0);
    }

    private static Destination at(Vec3 point) {
        return Destination.point(point.x(), point.y(), point.z());
    }
}
