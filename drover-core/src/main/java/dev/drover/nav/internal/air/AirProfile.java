package dev.drover.nav.internal.air;

import dev.drover.body.Kind;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Cell;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The size of a body in the air, and the costs that it pays. Bodies with the same profile share an {@link AirGraph}.
 *
 * @param below how far the body reaches below its position, in world units like the radius
 * @param above how far it reaches above its position
 * @param costs the movement class whose costs it pays, or null if it pays none, as a ground body that flies does
 */
record AirProfile(
        double radius, double below, double above, @Nullable MovementClass costs) {
    /** In cells: sizes are rounded up to a multiple of this, or of a part of it that is at most a sixth of them. */
    private static final double SIZE_STEP = 0.05;

    private static final double ROUNDING = 1e-6;

    static AirProfile of(Terrain terrain, Kind kind) {
        double radius = roundedUp(kind.radius(), terrain.cellSize());
        return kind.shape().isSphere()
                ? new AirProfile(
                        radius,
                        radius,
                        radius,
                        MovementClass.named(kind.movementClass().name()))
                : new AirProfile(radius, 0, roundedUp(kind.height(), terrain.cellSize()), null);
    }

    boolean isFlyer() {
        return below > 0;
    }

    AirProfile withoutCosts() {
        return new AirProfile(radius, below, above, null);
    }

    /** What a unit of length costs it over that cell. */
    double costOver(Cell cell) {
        return costs == null ? 1 : cell.airCost(costs);
    }

    void save(StateWriter out) {
        out.putEach(radius, below, above);
        out.putOptional(costs, MovementClass::save);
    }

    static AirProfile read(StateReader in) {
        return new AirProfile(
                Require.positive("a profile's radius", Resume.number(in)),
                Require.notNegative("a profile's depth", Resume.number(in)),
                Require.positive("a profile's height", Resume.number(in)),
                in.getOptional(MovementClass::read));
    }

    private static double roundedUp(double size, double cellSize) {
        double step = SIZE_STEP * cellSize;
        while (6 * step > size) {
            step /= 2;
        }
        return step * Math.ceil(size / step - ROUNDING);
    }
}
