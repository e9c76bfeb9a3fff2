package dev.drover.crowd.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;

/**
 * Brings a group to rest on the ground that it needs: an area, or as much free ground round a point as will hold it.
 *
 * <p>A body that enters that ground walks on across it, fanning out, until it reaches the far edge or meets those who
 * have stopped. So the ground fills from the back, and nobody has to push through a standing crowd.
 */
final class Gathering {
    /** A lone body is on its goal point within this many radii. */
    private static final double ON_THE_SPOT = 0.2;

    /** In beats: how long a body is stuck before it starts to settle for where it is. */
    private static final double PATIENCE = 5;

    /** A body walks in at most this many times the side of a square that would hold those still to come. */
    private static final double DEPTH = 1.3;

    /** In a big gathering, this share of that depth is the entrance, where one who stopped would be in the way. */
    private static final double ENTRANCE = 0.35;

    /** Inside, a body stops if it touches one that has stopped and its lag is above this, or after stalling for so many beats. */
    private static final double HELD_UP = 0.75;

    private static final double STALLED_INSIDE = 3;

    /** The tangent of the most that a body fans out at one go. */
    private static final double MOST_FAN = 0.15;

    /** A body that is held up fans out up to this many times more, and so slides off along those who have stopped. */
    private static final double HELD_UP_FAN = 6;

    /** In radii. An area that is a mere line counts as this wide. */
    private static final double THINNEST = 1e-6;

    private final Scene scene;
    private final Bodies bodies;
    private final Sight sight = new Sight();

    Gathering(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** {@code fans} is true about twice for each look. */
    boolean hasArrived(int place, Breed breed, Goal goal, boolean fans) {
        if ((bodies.state[place] & State.INSIDE) != 0) {
            if (fans && (bodies.state[place] & State.NEAR_WALL) == 0) {
                fanOut(place, breed);
            }
            return isDeepEnough(place, breed, goal);
        }
        double remaining = bodies.remaining[place];
        boolean point = goal.destination.isPoint();
        if (remaining <= (point && breed.turnRadius == 0 ? ON_THE_SPOT : 0.5) * breed.radius && goal.members == 1) {
            return true;
        }
        if (goal.members > 1
                && (point
                        ? isRound(place, goal, bodies.x[place], bodies.y[place]) && isInGoalsRoom(place, goal)
                        : remaining <= breed.radius / 2)) {
            bodies.state[place] |= State.INSIDE;
            bodies.remaining[place] = 0;
            bodies.lag[place] = 0;
            if (!point) {
                turnInwards(place, goal.destination);
            }
            return false;
        }
        return bodies.stall[place] > PATIENCE * breed.beat && givesUp(place, breed, goal);
    }

    static boolean holds(Destination area, double x, double y, double cellSize) {
        return area.isCells()
                ? area.hasCell(Numbers.floor(x / cellSize), Numbers.floor(y / cellSize))
                : area.bounds().contains(x, y);
    }

    /** The longer a body is stuck against those who have arrived, the further out it will settle, so every gathering ends. */
    private boolean givesUp(int place, Breed breed, Goal goal) {
        double impatience = bodies.stall[place] / (PATIENCE * breed.beat);
        if (impatience > 2 && bodies.remaining[place] < 3 * breed.radius) {
            return true;
        }
        if ((bodies.state[place] & State.MET_ARRIVED) == 0) {
            return false;
        }
        double edge = bodies.field[place] == Bodies.NONE
                ? 0
                : scene.atlas.fields().get(bodies.field[place]).coverage().costCovering(goal.ground);
        return bodies.remaining[place] <= edge * (1 + 0.1 * impatience) + 2 * impatience * breed.radius;
    }

    /** The first to enter walk furthest in, and the last stop near the edge. */
    private boolean isDeepEnough(int place, Breed breed, Goal goal) {
        double seconds = breed.thinkPeriod * scene.dt;
        bodies.remaining[place] += (float) (Numbers.length(bodies.velocityX[place], bodies.velocityY[place]) * seconds);
        double depth = DEPTH * Math.sqrt(Math.max(0, goal.ground - goal.gatheredGround - breed.ground));
        double reach = breed.speed * seconds + breed.radius;
        double aheadX = bodies.x[place] + bodies.flowX[place] * reach;
        double aheadY = bodies.y[place] + bodies.flowY[place] * reach;
        boolean leaving = !(goal.destination.isPoint()
                ? isRound(place, goal, aheadX, aheadY)
                : holds(goal.destination, aheadX, aheadY, scene.terrain.cellSize()));
        if (bodies.remaining[place] < ENTRANCE * depth - Breed.SIGHT * breed.radius && !goal.destination.isCells()) {
            if (leaving) {
                turnInwards(place, goal.destination);
            }
            return bodies.stall[place] > 2 * PATIENCE * breed.beat;
        }
        boolean heldUp = (bodies.state[place] & State.MET_ARRIVED) != 0 && bodies.lag[place] > HELD_UP;
        return leaving
                || heldUp
                || bodies.remaining[place] >= depth
                || bodies.stall[place] > STALLED_INSIDE * breed.beat;
    }

    /** Whether (x, y) is on the ground round a goal point that the whole group needs. */
    private boolean isRound(int place, Goal goal, double x, double y) {
        double cell = scene.terrain.cellSize();
        double distance = Numbers.length(
                x - goal.destination.bounds().x0(),
                y - goal.destination.bounds().y0());
        double inTheOpen = Math.sqrt(goal.ground / Math.PI);
        if (bodies.field[place] == Bodies.NONE) {
            return distance <= inTheOpen && bodies.remaining[place] <= 2 * inTheOpen;
        }
        if (distance > goal.ground / cell + inTheOpen) {
            return false;
        }
        Field field = scene.atlas.fields().get(bodies.field[place]);
        int node = field.lattice().nodeAt(x, y);
        if (node == Nodes.NONE
                || !field.isSettled(node)
                || !field.coverage().holdsAtMost(field.cost(node) - 2 * cell, goal.ground)) {
            return false;
        }
        // Cells are too coarse a measure for a small group, so the field has the last word only among walls or costs.
        double edge = field.coverage().costCovering(goal.ground);
        boolean open = Math.abs(edge - inTheOpen) < cell || edge == 0;
        return open ? distance <= inTheOpen : field.cost(node) <= edge;
    }

    /** The way into an area often grazes its edge, along which a body would soon walk out again and stop in the entrance. */
    private void turnInwards(int place, Destination area) {
        double dx = area.bounds().center().x() - bodies.x[place];
        double dy = area.bounds().center().y() - bodies.y[place];
        // Stretched to a square, so that a long strip does not draw everyone along it.
        double least = area.isPoint() ? 2 * Numbers.length(dx, dy) : THINNEST * scene.breedAt(place).radius;
        double x = dx / (Math.max(area.bounds().width(), least) + Double.MIN_NORMAL);
        double y = dy / (Math.max(area.bounds().height(), least) + Double.MIN_NORMAL);
        x = bodies.flowX[place] + 4 * x * Math.abs(x);
        y = bodies.flowY[place] + 4 * y * Math.abs(y);
        double length = Numbers.length(x, y);
        if (length > 0 && !area.isCells()) {
            bodies.flowX[place] = (float) (x / length);
            bodies.flowY[place] = (float) (y / length);
        }
    }

    /** One that fanned out before the last door or corner would stop there, and shut the others out. */
    private boolean isInGoalsRoom(int place, Goal goal) {
        if (bodies.field[place] == Bodies.NONE) {
            return true;
        }
        Field field = scene.atlas.fields().get(bodies.field[place]);
        Rect point = goal.destination.bounds();
        double cost = field.cost(field.lattice().nodeAt(bodies.x[place], bodies.y[place]));
        return cost <= scene.terrain.cellSize() + scene.breedAt(place).radius
                || (field.coverage().costOfNeck(cost) >= cost
                        && sight.isPassable(field.lattice(), bodies.x[place], bodies.y[place], point.x0(), point.y0()));
    }

    /** Bends the body's course, for good, away from the side on which the ground ahead is more crowded. */
    private void fanOut(int place, Breed breed) {
        Grid grid = scene.grid;
        double range = Breed.SIGHT * breed.radius * 0.85;
        double flowX = bodies.flowX[place];
        double flowY = bodies.flowY[place];
        double x = bodies.x[place] + 0.3 * range * flowX;
        double y = bodies.y[place] + 0.3 * range * flowY;
        double perArea = 1 / (range * range);
        double crowded = 0;
        int lastRow = Math.min(grid.lastRow, grid.row(y + range));
        for (int row = Math.max(grid.firstRow, grid.row(y - range)); row <= lastRow; row++) {
            int lastKey = Grid.key(row, grid.column(x + range));
            for (int other = grid.seek(row, grid.column(x - range)); grid.keys[other] <= lastKey; other++) {
                double dx = bodies.x[other] - x;
                double dy = bodies.y[other] - y;
                double nearness = 1 - (dx * dx + dy * dy) * perArea;
                crowded +=
                        (nearness + Math.abs(nearness)) / 2 * (dy * flowX - dx * flowY) * scene.breedAt(other).ground;
            }
        }
        double urge = 1 + HELD_UP_FAN * Math.max(0, bodies.lag[place]);
        double turn = urge * Numbers.clamp(-crowded * perArea / range, -MOST_FAN, MOST_FAN);
        double scale = 1 / Numbers.length(1, turn);
        bodies.flowX[place] = (float) ((flowX - turn * flowY) * scale);
        bodies.flowY[place] = (float) ((flowY + turn * flowX) * scale);
    }
}
