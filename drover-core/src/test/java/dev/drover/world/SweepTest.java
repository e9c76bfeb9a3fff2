package dev.drover.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import java.util.List;
import org.junit.jupiter.api.Test;

class SweepTest {
    private final Terrain terrain = new Terrain(40, 40);
    private final Hit hit = new Hit();

    @Test
    void aRayStopsAtAWallAndPassesOverWater() {
        terrain.set(10, 5, Cell.WALL.withHeight(0));
        terrain.set(20, 5, Cell.WALL.withSurface("brick"));
        assertThat(terrain.raycast(new Vec3(5, 5.5, 1), new Vec3(35, 5.5, 1), Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(hit.fraction()).isCloseTo(0.5, within(1e-6));
        assertThat(hit.normal()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(hit.surface()).isEqualTo("brick");
    }

    @Test
    void aRayCannotSlipBetweenWallsThatTouchAtACorner() {
        terrain.set(6, 5, Cell.WALL);
        terrain.set(5, 6, Cell.WALL);
        assertThat(terrain.raycast(new Vec3(3.5, 3.5, 1), new Vec3(8.5, 8.5, 1), Mask.MOVEMENT, hit))
                .isTrue();
    }

    @Test
    void theEdgeOfTheMapIsSolidAtEveryHeight() {
        assertThat(terrain.sweep(Shape.sphere(1), new Vec3(30, 5, 500), new Vec3(1e6 + 30, 5, 500), Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(hit.fraction() * 1e6).isCloseTo(9, within(1e-3));
    }

    @Test
    void aBodyThatTouchesMaySlideOrLeave() {
        terrain.fill(new Rect(0, 10, 40, 11), Cell.WALL);
        for (Shape shape : List.of(Shape.cylinder(0.5, 2), Shape.sphere(0.5))) {
            Vec3 from = new Vec3(5, 9.5, shape.isSphere() ? 0.5 : 0);
            assertThat(terrain.sweep(shape, from, from.plus(new Vec3(20, 0, 0)), Mask.MOVEMENT, hit))
                    .isFalse();
            assertThat(terrain.sweep(shape, from, from.plus(new Vec3(1, -1, 1)), Mask.MOVEMENT, hit))
                    .isFalse();
            assertThat(terrain.sweep(shape, from, from.plus(new Vec3(1, 1, 0)), Mask.MOVEMENT, hit))
                    .isTrue();
            assertThat(hit.fraction()).isZero();
        }
    }

    @Test
    void aTurnedRampGivesItsHeightAndSlope() {
        terrain.add(Solid.ramp(new Vec3(10, 18, 0), new Vec3(20, 22, 10), 0).rotated(90));
        assertThat(terrain.raycast(new Vec3(15, 22, 20), new Vec3(15, 22, 0), Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(20 - 20 * hit.fraction()).isCloseTo(7, within(1e-5));
        assertThat(hit.normal().distanceTo(new Vec3(0, -Math.sqrt(0.5), Math.sqrt(0.5))))
                .isLessThan(1e-9);
        assertThat(terrain.sweep(Shape.sphere(1), new Vec3(15, 22, 20), new Vec3(15, 22, 0), Mask.MOVEMENT, hit))
                .isTrue();
        assertThat(20 - 20 * hit.fraction()).isCloseTo(7 + Math.sqrt(2), within(1e-5));
    }

    @Test
    void sweepsAgreeWithSteppingAlongTheMove() {
        Rng random = new Rng(5);
        int hits = 0;
        for (int trial = 0; trial < 600; trial++) {
            Terrain open = new Terrain(40, 40);
            Solid solid = RandomWorlds.prop(random, new Terrain(6, 6));
            Shape shape = trial % 2 == 0
                    ? Shape.sphere(random.nextDouble(0.1, 1))
                    : Shape.cylinder(random.nextDouble(0.1, 1), 2);
            open.add(solid);
            Vec3 from = new Vec3(random.nextDouble(1, 14), random.nextDouble(1, 14), random.nextDouble(1, 7));
            Vec3 move = new Vec3(random.nextDouble(1, 8), random.nextDouble(1, 8), random.nextDouble(1, 7)).minus(from);
            int step = 0;
            while (step <= 1000 && !overlaps(solid, shape, from.plus(move.times(step / 1000.0)))) {
                step++;
            }
            assertThat(open.sweep(shape, from, from.plus(move), Mask.MOVEMENT, hit))
                    .as("trial %d", trial)
                    .isEqualTo(step <= 1000);
            if (step <= 1000) {
                hits++;
                assertThat(hit.fraction()).as("trial %d", trial).isCloseTo(step / 1000.0, within(0.0011));
            }
        }
        assertThat(hits).isBetween(100, 500);
    }

    private static boolean overlaps(Solid solid, Shape shape, Vec3 at) {
        List<Vec2> corners = solid.corners();
        double level = solid.covers(at.x(), at.y()) ? 0 : Double.MAX_VALUE;
        for (int index = 0; index < corners.size(); index++) {
            Vec2 edge = corners.get((index + 1) % corners.size()).minus(corners.get(index));
            Vec2 offset = at.xy().minus(corners.get(index));
            level = Math.min(
                    level, Numbers.distanceToSegment(offset.x(), offset.y(), edge.x(), edge.y()) - solid.radius());
        }
        level = Math.max(0, level);
        double above = Math.max(0, at.z() - solid.top());
        return shape.isSphere() ? Math.hypot(level, above) < shape.radius() : level < shape.radius() && above == 0;
    }
}
