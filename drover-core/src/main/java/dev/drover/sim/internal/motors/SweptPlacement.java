package dev.drover.sim.internal.motors;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.crowd.internal.Crowd;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.internal.Gate;
import org.jspecify.annotations.Nullable;

/** Finds the nearest place where a swept body fits. */
final class SweptPlacement {
    /** A body that does not fit is lifted by its radius this many times at most, before it is moved aside. */
    private static final int MOST_LIFTS = 64;

    private static final int[] SIGNS = {0, 1, -1};

    private final SimulatedWorld world;
    private final Crowd crowd;
    private final Hit hit = new Hit();

    SweptPlacement(SimulatedWorld world, Crowd crowd) {
        this.world = world;
        this.crowd = crowd;
    }

    boolean fits(Kind kind, double x, double y, double z) {
        return !world.space.sweep(kind.shape(), x, y, z, 0, 0, 0, Mask.MOVEMENT, hit);
    }

    /**
     * That place if the body fits there. Otherwise the first above it where it does, or else the nearest on the ground.
     * Among storeys it is the nearest in any direction, since above may be through a ceiling.
     */
    Vec3 freePlace(Kind kind, Vec3 wanted) {
        if (!world.hasTerrain) {
            return placeInSpace(kind, wanted);
        }
        double aboveFloor = kind.shape().isSphere() ? kind.radius() : 0;
        double floor = Math.min(0, world.terrain.groundHeight(world.terrain.cellAt(wanted.x(), wanted.y())));
        double lowest = Math.max(wanted.z(), floor + aboveFloor);
        Vec3 beside =
                world.terrain.mayHaveStoreys() ? nearestAround(kind, new Vec3(wanted.x(), wanted.y(), lowest)) : null;
        if (beside != null) {
            return beside;
        }
        double z = firstFit(kind, wanted, lowest);
        if (!Double.isNaN(z)) {
            return new Vec3(wanted.x(), wanted.y(), z);
        }
        Vec3 ground = crowd.placement()
                .freePlace(kind, Gate.NO_TEAM, wanted.x(), wanted.y(), world.terrain.mayHaveStoreys() ? wanted.z() : 0);
        return new Vec3(
                ground.x(), ground.y(), fits(kind, ground.x(), ground.y(), lowest) ? lowest : ground.z() + aboveFloor);
    }

    /** Where a body would be at that point, on the floor near that height; or null if it does not fit there. */
    @Nullable
    Vec3 standingPlace(Kind kind, Vec3 point) {
        boolean flies = kind.locomotion() == Locomotion.FLYER;
        double top = flies ? point.z() : point.z() + kind.height() / 2;
        if (!fits(kind, point.x(), point.y(), top)) {
            return null;
        }
        double floor = flies
                ? point.z()
                : world.space.floorBelow(kind.shape(), point.x(), point.y(), top, 2 * kind.height(), hit);
        return Double.isFinite(floor) ? new Vec3(point.x(), point.y(), floor) : null;
    }

    /** The body is lifted until it fits, and let down onto the floor unless it flies. If it fits nowhere, it stays. */
    private Vec3 placeInSpace(Kind kind, Vec3 wanted) {
        double z = firstFit(kind, wanted, wanted.z());
        if (Double.isNaN(z)) {
            return wanted;
        }
        double floor = kind.shape().isSphere()
                ? z
                : world.space.floorBelow(kind.shape(), wanted.x(), wanted.y(), z, MOST_LIFTS * kind.radius(), hit);
        return new Vec3(wanted.x(), wanted.y(), Double.isInfinite(floor) ? z : floor);
    }

    /** The lowest z from that one up at which the body fits over the point, or NaN. */
    private double firstFit(Kind kind, Vec3 over, double lowest) {
        for (int lift = 0; lift <= MOST_LIFTS; lift++) {
            if (fits(kind, over.x(), over.y(), lowest + lift * kind.radius())) {
                return lowest + lift * kind.radius();
            }
        }
        return Double.NaN;
    }

    /**
     * It tries 26 directions, a quarter of a radius further each time, and passes through nothing that its centre is
     * not in.
     */
    private @Nullable Vec3 nearestAround(Kind kind, Vec3 wanted) {
        Vec3 up = new Vec3(0, 0, kind.centerHeight());
        boolean isBuried = world.space.sweep(Shape.POINT, wanted.plus(up), wanted.plus(up), Mask.MOVEMENT, hit)
                || world.terrain.isInsideMesh(wanted.plus(up));
        for (int step = 0; step <= MOST_LIFTS; step++) {
            for (int index = 0; index < 27; index++) {
                int layer = index / 9;
                int row = index / 3;
                Vec3 way = new Vec3(SIGNS[index % 3], SIGNS[row % 3], SIGNS[layer]);
                Vec3 place = wanted.plus(way.times(step * kind.radius() / 4 / Math.max(1, way.length())));
                if (fits(kind, place.x(), place.y(), place.z())
                        && (isBuried
                                ? !world.terrain.isInsideMesh(place.plus(up))
                                : !world.space.sweep(
                                        Shape.POINT, wanted.plus(up), place.plus(up), Mask.MOVEMENT, hit))) {
                    return place;
                }
            }
        }
        return null;
    }
}
