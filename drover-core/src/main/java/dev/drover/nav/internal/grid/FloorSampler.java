package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;

/** Works out, for one profile, how high the floor is and where it has ledges. The world has one storey. */
final class FloorSampler {
    /** A cell's length of edge is judged at this many places. */
    private static final int SAMPLES = 4;

    private final Terrain terrain;
    private final NavProfile profile;
    private final MovementClass movement;
    private final double cellSize;
    private final double step;
    private final double headroom;

    FloorSampler(Terrain terrain, NavProfile profile) {
        this.terrain = terrain;
        this.profile = profile;
        movement = profile.movement();
        cellSize = terrain.cellSize();
        step = movement.stepHeight(cellSize) + 1e-4 * cellSize;
        headroom = profile.heightInHalves() * cellSize / 2;
    }

    double step() {
        return step;
    }

    /** Infinite on a ramp that is too steep. Tall pillars are left out. {@code solids} has the lowest first. */
    double heightAt(double x, double y, List<Solid> solids) {
        double floor = profile.height(terrain.cellAt(x, y));
        for (int index = 0; index < solids.size(); index++) {
            Solid solid = solids.get(index);
            if (solid.bottom() < floor + headroom && solid.covers(x, y)) {
                double top = solid.topAt(x, y);
                if (top > floor && (solid.radius() == 0 || top - floor <= step)) {
                    floor = solid.slope() > movement.maxSlope() + 1e-6 ? Double.POSITIVE_INFINITY : top;
                }
            }
        }
        return floor;
    }

    boolean isTallPillar(Solid solid) {
        if (solid.radius() == 0) {
            return false;
        }
        Vec2 center = solid.corners().get(0);
        double floor = heightAt(center.x(), center.y(), terrain.solidsIn(solid.bounds(), Mask.MOVEMENT));
        floor = Double.isInfinite(floor) ? solid.bottom() : floor;
        return solid.top() - floor > step && solid.bottom() < floor + headroom;
    }

    /** Adds the ledges along the solid's sides, at least those in the area. */
    void addSides(Solid solid, Rect area, List<Ledge> ledges) {
        List<Solid> around = terrain.solidsIn(solid.bounds().grown(cellSize), Mask.MOVEMENT);
        List<Vec2> corners = solid.corners();
        for (int side = 0; corners.size() > 1 && side < corners.size(); side++) {
            Vec2 from = corners.get(side);
            Vec2 along = corners.get((side + 1) % corners.size()).minus(from);
            // The pieces are the same whichever tile asks, so that tiles agree along their borders.
            int pieces = Math.min(4 * Terrain.MAX_SIDE, Numbers.ceil(along.length() / cellSize));
            Vec2 piece = along.times(1.0 / pieces);
            Rect wanted = area.grown(piece.length());
            for (int index = 0; index < pieces; index++) {
                Vec2 start = from.plus(piece.times(index));
                if (wanted.contains(start.x(), start.y())) {
                    addPiece(start, piece, around, ledges);
                }
            }
        }
    }

    /** Adds the ledges between this cell, which is not at height 0, and its neighbours of other heights. */
    void addCliffs(int x, int y, List<Solid> around, List<Ledge> ledges) {
        double height = terrain.cell(x, y).height();
        for (int side = 0; side < 4; side++) {
            int stepX = side == 0 ? 1 : side == 1 ? -1 : 0;
            int stepY = side == 2 ? 1 : side == 3 ? -1 : 0;
            double other = terrain.cell(x + stepX, y + stepY).height();
            boolean ours = other == 0 || other < height;
            if (ours && Math.abs(height - other) > step) {
                Vec2 start = new Vec2(x + Math.max(0, stepX), y + Math.max(0, stepY)).times(cellSize);
                addPiece(start, stepX == 0 ? new Vec2(cellSize, 0) : new Vec2(0, cellSize), around, ledges);
            }
        }
    }

    private void addPiece(Vec2 start, Vec2 piece, List<Solid> around, List<Ledge> ledges) {
        Vec2 aside = new Vec2(piece.y(), -piece.x()).times(1e-5 * cellSize / piece.length());
        int first = 0;
        for (int sample = 0; sample <= SAMPLES; sample++) {
            Vec2 middle = start.plus(piece.times((sample + 0.5) / SAMPLES));
            if (sample == SAMPLES || !jumps(middle.plus(aside), middle.minus(aside), around)) {
                if (first < sample) {
                    Vec2 from = start.plus(piece.times((double) first / SAMPLES));
                    Vec2 run = piece.times((double) (sample - first) / SAMPLES);
                    ledges.add(new Ledge(from.x(), from.y(), run.x(), run.y(), 0));
                }
                first = sample + 1;
            }
        }
    }

    private boolean jumps(Vec2 one, Vec2 other, List<Solid> around) {
        return !isWall(one)
                && !isWall(other)
                && Math.abs(heightAt(one.x(), one.y(), around) - heightAt(other.x(), other.y(), around)) > step;
    }

    private boolean isWall(Vec2 point) {
        return profile.cost(terrain.cellAt(point.x(), point.y()), cellSize) == Cell.IMPASSABLE;
    }
}
