package dev.drover.app.play;

import dev.drover.app.picture.Storey;
import dev.drover.app.picture.Triangle;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The shapes of a terrain for a view without a depth buffer: those of one storey, in order from far to near. Where the
 * top of the storey cuts a solid or a mesh, the cut is dark.
 */
final class LevelDrawing implements DebugDraw {
    /** A triangle whose normal is less upright than this is a wall, which from above shows only as a line. */
    private static final double UPRIGHT = 1e-3;

    /** In metres: a line is put this much nearer, so that it lies over the faces that it borders. */
    private static final double LINE_LIFT = 1e-3;

    private record Part(double nearness, String surface, Consumer<DebugDraw> shape) {}

    private final Terrain terrain;
    private final long revision;
    private final Storey storey;
    private final boolean isFromAbove;
    private final List<Part> parts = new ArrayList<>();
    private String surface = "";
    private double lowest;
    private double highest;

    LevelDrawing(Terrain terrain, Storey storey, boolean isFromAbove) {
        this.terrain = terrain;
        this.storey = storey;
        this.isFromAbove = isFromAbove;
        revision = terrain.revision();
        lowest = terrain.hasGround() ? 0 : Double.POSITIVE_INFINITY;
        highest = terrain.hasGround() ? 0 : Double.NEGATIVE_INFINITY;
        terrain.draw(this);
        parts.sort(Comparator.comparingDouble(Part::nearness));
    }

    /** Whether it still is what would be made of these. */
    @SuppressWarnings("ReferenceEquality") // Each terrain counts its own revisions.
    boolean shows(Terrain present, Storey wanted, boolean fromAbove) {
        return present == terrain
                && present.revision() == revision
                && wanted.equals(storey)
                && fromAbove == isFromAbove;
    }

    /** The least height of the whole level. */
    double lowest() {
        return Double.isFinite(lowest) ? lowest : 0;
    }

    /** The greatest height of the whole level, leaving out walls that have no top. */
    double highest() {
        return Double.isFinite(highest) ? highest : 0;
    }

    void drawOn(DebugDraw draw) {
        for (Part part : parts) {
            draw.surface(part.surface());
            part.shape().accept(draw);
        }
        draw.surface("");
    }

    @Override
    public void surface(String name) {
        surface = name;
    }

    /** Only links are lines, and they lie over all else. */
    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (Math.min(z0, z1) <= storey.top()) {
            add(Double.POSITIVE_INFINITY, "", draw -> draw.line(ink, x0, y0, z0, x1, y1, z1));
        }
    }

    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        double[] outline = corners.clone();
        double[] heights = tops.clone();
        double front = IntStream.range(0, tops.length)
                .mapToDouble(corner -> corners[2 * corner + 1])
                .min()
                .orElseThrow();
        addSolid(ink, bottom, DoubleStream.of(tops).min().orElseThrow(), front, (draw, shown) -> {
            draw.block(shown, outline, bottom, heights);
            if (isFromAbove && shown == Ink.SOLID && terrain.mayHaveStoreys() && !terrain.isSampled()) {
                draw.polygon(Ink.WALL, outline, bottom);
            }
        });
        DoubleStream.of(tops).forEach(this::include);
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        addSolid(ink, bottom, top, y - radius, (draw, shown) -> draw.pillar(shown, x, y, radius, bottom, top));
        include(top);
    }

    @Override
    public void triangle(Ink ink, double[] corners) {
        Triangle triangle = Triangle.of(corners);
        List<Vec3> whole = triangle.corners();
        whole.forEach(corner -> include(corner.z()));
        Vec3 normal = triangle.normal();
        boolean isEdgeOn = Math.abs(isFromAbove ? normal.z() : normal.y()) <= UPRIGHT * normal.length();
        List<Vec3> kept = storey.cut(whole);
        for (int index = 0; index < kept.size(); index++) {
            Vec3 from = kept.get(index);
            Vec3 to = kept.get((index + 1) % kept.size());
            if (isEdgeOn || (from.z() == storey.top() && to.z() == storey.top())) {
                addEdge(from, to);
            }
            if (!isEdgeOn && index >= 2) {
                addFace(ink, List.of(kept.get(0), kept.get(index - 1), from));
            }
        }
    }

    private void addSolid(Ink ink, double bottom, double top, double front, BiConsumer<DebugDraw, Ink> shape) {
        include(bottom);
        boolean isCut = top > storey.top();
        if (bottom <= storey.top()) {
            add(isFromAbove ? top : -front, isCut ? "" : surface, draw -> shape.accept(draw, isCut ? Ink.WALL : ink));
        }
    }

    private void addFace(Ink ink, List<Vec3> corners) {
        double[] flat = corners.stream()
                .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y(), at.z()))
                .toArray();
        add(
                corners.stream().mapToDouble(this::nearness).average().orElseThrow(),
                surface,
                draw -> draw.triangle(ink, flat));
    }

    private void addEdge(Vec3 from, Vec3 to) {
        add(
                Math.min(nearness(from), nearness(to)) + LINE_LIFT * terrain.scale(),
                "",
                draw -> draw.line(Ink.WALL, from.x(), from.y(), from.z(), to.x(), to.y(), to.z()));
    }

    private void add(double nearness, String shownSurface, Consumer<DebugDraw> shape) {
        parts.add(new Part(nearness, shownSurface, shape));
    }

    private double nearness(Vec3 point) {
        return isFromAbove ? point.z() : -point.y();
    }

    private void include(double height) {
        if (Double.isFinite(height)) {
            lowest = Math.min(lowest, height);
            highest = Math.max(highest, height);
        }
    }
}
