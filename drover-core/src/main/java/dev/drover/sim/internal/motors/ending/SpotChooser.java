package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Arena;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.air.AirQueries;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses where in its area or its cells a body is to stop. Each choice returns whether there was a spot to take. */
final class SpotChooser {
    /** An area has about this many spots at most. They are about a radius apart, or more in a wide area. */
    private static final int MOST_SPOTS = 400;

    /** How many spots are tried where each takes a search. */
    private static final int SEARCHES = 8;

    /** In the sum of two radii: a spot is chosen if others are this far from it, and left if one is this near. */
    private static final double FREE = 1.2;

    private static final double TAKEN = 0.8;

    /** In radii: how far inside the area a spot lies at least. */
    private static final double RIM = 0.1;

    /** Whether some of the area has no way to it, so that only a free spot in plain view is worth setting off for. */
    boolean isPartlyShut;

    private final Aim aim;
    private final Body body;
    private final GoalSteering steering;
    private final Arena arena;
    private final GoalPlacement placement;
    private final Bystanders bystanders;

    // The spots as x, y, x, y and so on, and what they were laid out for.
    private double[] spots = {};
    private @Nullable Destination spotsArea;
    private double spotsRadius;

    SpotChooser(Aim aim, GoalSteering steering, Arena arena, EndingContext context) {
        this.arena = arena;
        this.aim = aim;
        this.steering = steering;
        body = aim.body;
        placement = context.placement;
        bystanders = context.bystanders;
    }

    boolean takeNearest() {
        return take(nearest(false)) || takeAnyInTheAir();
    }

    boolean takeNearestFree() {
        return take(nearest(true));
    }

    /** Tries a few spots from all over the area. The free ones come first. */
    boolean takeOneWithWay() {
        int count = count();
        for (int pass = 0; pass < 2; pass++) {
            for (int tries = 0, spot = 0; tries < SEARCHES && spot < count; spot++) {
                if (spot >= tries * count / SEARCHES && isFree(spot) == (pass == 0) && fitsAt(spot)) {
                    tries++;
                    if (steering.hasWayTo(x(spot), y(spot), aim.spotZ())) {
                        isPartlyShut = true;
                        return take(spot);
                    }
                }
            }
        }
        return takeAnyInTheAir();
    }

    /** The routes through the air know of any part of an area that can be reached, however small. */
    private boolean takeAnyInTheAir() {
        Destination area = Objects.requireNonNull(aim.destination);
        AirQueries air = body.isAirborne() && !area.isCells() ? arena.airFor(body.kind()) : null;
        if (air == null) {
            return false;
        }
        Destination inner =
                Destination.area(area.bounds().grown(-RIM * body.kind().radius()));
        Vec2 spot = air.resolve(body.position(), inner.withZ(aim.spotZ())).point();
        if (!area.bounds().contains(spot.x(), spot.y()) || !steering.hasWayTo(spot.x(), spot.y(), aim.spotZ())) {
            return false;
        }
        isPartlyShut = true;
        take(spot.x(), spot.y());
        return true;
    }

    boolean hasFreeSpot() {
        return nearest(true) >= 0;
    }

    boolean isPointTaken() {
        return bystanders.isTaken(aim, aim.point.x(), aim.point.y(), aim.point.z(), TAKEN);
    }

    private boolean take(int spot) {
        if (spot >= 0) {
            take(x(spot), y(spot));
        }
        return spot >= 0;
    }

    private void take(double x, double y) {
        aim.takeSpot(x, y);
        bystanders.noteClaim(aim);
        steering.dropRoute();
    }

    /** The nearest spot where the body fits, or -1. */
    private int nearest(boolean mustBeFree) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int spot = count() - 1; spot >= 0; spot--) {
            double distance = Numbers.length(x(spot) - body.x(), y(spot) - body.y());
            if (distance < least && (!mustBeFree || (isFree(spot) && (!isPartlyShut || sees(spot)))) && fitsAt(spot)) {
                nearest = spot;
                least = distance;
            }
        }
        return nearest;
    }

    private boolean isFree(int spot) {
        return !bystanders.isTaken(aim, x(spot), y(spot), aim.spotZ(), FREE);
    }

    private boolean sees(int spot) {
        double up = body.kind().centerHeight();
        return placement.isClear(body.x(), body.y(), body.z() + up, x(spot), y(spot), aim.spotZ() + up);
    }

    private boolean fitsAt(int spot) {
        return placement.fits(body.kind(), body.isAirborne(), x(spot), y(spot), aim.spotZ());
    }

    private double x(int spot) {
        return spots[2 * spot];
    }

    private double y(int spot) {
        return spots[2 * spot + 1];
    }

    private int count() {
        Destination area = Objects.requireNonNull(aim.destination);
        if (!area.equals(spotsArea) || spotsRadius != body.kind().radius()) {
            spotsArea = area;
            spotsRadius = body.kind().radius();
            spots = layOutSpots(area);
        }
        return spots.length / 2;
    }

    private double[] layOutSpots(Destination area) {
        int[] cells = area.columnsAndRows();
        int parts = Math.max(1, cells.length / 2);
        int stride = 1 + parts / MOST_SPOTS;
        int mostAcross = Math.max(1, (int) Math.sqrt((double) MOST_SPOTS / parts));
        double width = area.isCells() ? area.layout().cellSize() : area.bounds().width();
        double height =
                area.isCells() ? area.layout().cellSize() : area.bounds().height();
        int columns = Numbers.clamp(Numbers.ceil(width / spotsRadius), 1, mostAcross);
        int rows = Numbers.clamp(Numbers.ceil(height / spotsRadius), 1, mostAcross);
        double[] laid = new double[2 * (parts / stride + 1) * columns * rows];
        int count = 0;
        for (int part = 0; part < parts; part += stride) {
            double left =
                    area.isCells() ? cells[2 * part] * width : area.bounds().x0();
            double top = area.isCells()
                    ? cells[2 * part + 1] * height
                    : area.bounds().y0();
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    laid[count++] = left + (column + 0.5) * width / columns;
                    laid[count++] = top + (row + 0.5) * height / rows;
                }
            }
        }
        return Arrays.copyOf(laid, count);
    }
}
