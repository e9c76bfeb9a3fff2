package dev.drover.bench.scenes;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.world.Solid;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** A level of boxes and ramps, which can be had as solids or as a mesh. */
public final class Blocks {
    /**
     * The corners of a block's six sides. The first four corners are those of its bottom, and the others those above.
     */
    private static final int[][] SIDES = {
        {3, 2, 1, 0}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}
    };

    private final List<Solid> solids = new ArrayList<>();
    private final List<Vec3> vertices = new ArrayList<>();
    private final List<Integer> indices = new ArrayList<>();

    public void box(Rect area, double bottom, double top) {
        solids.add(Solid.box(new Vec3(area.x0(), area.y0(), bottom), new Vec3(area.x1(), area.y1(), top)));
        addBlock(area, bottom, top, top);
    }

    public void ramp(Rect area, double bottom, double top, boolean risesToEast) {
        solids.add(Solid.ramp(
                new Vec3(area.x0(), area.y0(), bottom), new Vec3(area.x1(), area.y1(), top), risesToEast ? 0 : 180));
        addBlock(area, bottom, risesToEast ? bottom : top, risesToEast ? top : bottom);
    }

    public void stairs(Rect area, double bottom, double top, boolean risesToEast, int steps) {
        for (int step = 0; step < steps; step++) {
            double x = area.x0() + area.width() * (risesToEast ? step : steps - 1 - step) / steps;
            box(
                    new Rect(x, area.y0(), x + area.width() / steps, area.y1()),
                    bottom,
                    bottom + (top - bottom) * (step + 1) / steps);
        }
    }

    /** Ground that only the mesh has, with a vertex at every whole {@code spacing}. */
    public void ground(Rect area, double spacing, DoubleBinaryOperator height) {
        int columns = (int) Math.ceil(area.width() / spacing) + 1;
        int rows = (int) Math.ceil(area.height() / spacing) + 1;
        for (int at = 0; at < columns * rows; at++) {
            int row = at / columns;
            double x = Math.min(area.x1(), area.x0() + at % columns * spacing);
            double y = Math.min(area.y1(), area.y0() + row * spacing);
            vertices.add(new Vec3(x, y, height.applyAsDouble(x, y)));
            int last = vertices.size() - 1;
            if (row > 0 && at % columns > 0) {
                addQuad(last - columns - 1, last - columns, last, last - 1);
            }
        }
    }

    public List<Solid> solids() {
        return List.copyOf(solids);
    }

    public TriangleMesh mesh(UnaryOperator<Vec3> placing) {
        return TriangleMesh.of(
                vertices.stream()
                        .map(placing)
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                        .toArray(),
                indices.stream().mapToInt(Integer::intValue).toArray());
    }

    private void addBlock(Rect area, double bottom, double westTop, double eastTop) {
        int first = vertices.size();
        for (int corner = 0; corner < 8; corner++) {
            boolean isEast = corner % 4 == 1 || corner % 4 == 2;
            vertices.add(new Vec3(
                    isEast ? area.x1() : area.x0(),
                    corner % 4 < 2 ? area.y0() : area.y1(),
                    corner < 4 ? bottom : isEast ? eastTop : westTop));
        }
        for (int[] side : SIDES) {
            addQuad(first + side[0], first + side[1], first + side[2], first + side[3]);
        }
    }

    private void addQuad(int first, int second, int third, int fourth) {
        indices.addAll(List.of(first, second, third, first, third, fourth));
    }
}
