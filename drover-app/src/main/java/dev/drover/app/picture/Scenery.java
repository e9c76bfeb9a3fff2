package dev.drover.app.picture;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws shapes as solid things, through a {@link Lens}. */
final class Scenery implements DebugDraw {
    private static final Vec3 LIGHT = new Vec3(0.36, 0.48, 0.8);
    private static final int SIDES = 24;

    private final Raster raster;
    private final Lens lens;
    private final Storey storey;

    /** Between these heights, a mesh gets paler upwards, so that floors stand out from those below. */
    private final double lowest;

    private final double highest;

    /** Nothing nearer to the eye is drawn, and a wall with no top ends at {@code sky}. */
    private final double nearest;

    private final double sky;

    /** How high a wall with no top is in a view from above, where it would hide too much. */
    private final double endlessWall;

    private String surface = "";

    Scenery(Raster raster, Lens lens, Storey storey, Terrain terrain) {
        double cellSize = terrain.cellSize();
        lowest = Math.max(
                storey.bottom(),
                terrain.meshes().stream()
                        .mapToDouble(TriangleMesh::bottom)
                        .min()
                        .orElse(0));
        highest = Math.min(
                storey.top(),
                terrain.meshes().stream().mapToDouble(TriangleMesh::top).max().orElse(0));
        this.storey = storey;
        this.raster = raster;
        this.lens = lens;
        nearest = lens.isParallel() ? Double.NEGATIVE_INFINITY : 0.05 * cellSize;
        sky = Math.min(
                storey.top(), lens.isFromAbove() ? Double.MAX_VALUE : lens.eye().z() + 1000 * cellSize);
        endlessWall = lens.isFromAbove() ? 3 * cellSize : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean wants(Ink ink) {
        return ink != Ink.FLOW && ink != Ink.CONGESTION && (ink != Ink.RAIL || lens.isParallel());
    }

    @Override
    public void surface(String name) {
        surface = name;
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        line(new Vec3(x0, y0, z0), new Vec3(x1, y1, z1), ink == Ink.SHOT ? 2 : 1, Palette.of(ink));
    }

    void line(Vec3 from, Vec3 to, double thickness, Color color) {
        List<Vec3> ends = project(List.of(from, to));
        if (!ends.isEmpty() && storey.holds(from.z())) {
            raster.line(ends.get(0), ends.get(1), thickness, color);
        }
    }

    @Override
    public void point(Ink ink, double x, double y, double z, double size) {
        for (Vec3 center : project(List.of(new Vec3(x, y, z)))) {
            raster.disc(center, Palette.markPixels(ink), Palette.of(ink));
        }
    }

    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        block(Palette.of(ink, surface), corners, bottom, tops);
    }

    void block(Color color, double[] corners, double bottom, double[] tops) {
        if (bottom > storey.top()) {
            return;
        }
        List<Vec3> upper = new ArrayList<>();
        List<Vec3> lower = new ArrayList<>();
        for (int index = 0; index < tops.length; index++) {
            upper.add(new Vec3(
                    corners[2 * index],
                    corners[2 * index + 1],
                    Math.min(sky, Double.isFinite(tops[index]) ? tops[index] : bottom + endlessWall)));
            lower.add(new Vec3(corners[2 * index], corners[2 * index + 1], bottom));
        }
        face(lower, color, -1);
        face(upper, color, LIGHT.z());
        for (int index = 0; index < tops.length; index++) {
            int next = (index + 1) % tops.length;
            Vec3 edge = lower.get(next).minus(lower.get(index));
            double lit = (edge.y() * LIGHT.x() - edge.x() * LIGHT.y()) / edge.length();
            face(List.of(lower.get(index), lower.get(next), upper.get(next), upper.get(index)), color, lit);
        }
    }

    /** Where the top of the storey cuts it, it gets a dark edge. Below the storey it is darker. */
    @Override
    public void triangle(Ink ink, double[] corners) {
        Triangle triangle = Triangle.of(corners);
        List<Vec3> whole = triangle.corners();
        Vec3 normal = triangle.normal();
        double towardsEye =
                normal.dot(lens.isParallel() ? lens.forward() : whole.get(0).minus(lens.eye())) > 0 ? -1 : 1;
        double height = whole.stream().mapToDouble(Vec3::z).max().orElseThrow();
        double share = Math.min(1, (height - lowest) / (highest - lowest + Double.MIN_NORMAL));
        Color color = share < 0
                ? Palette.mix(Palette.of(ink, surface), Palette.INK, Palette.DARKEST / 2)
                : Palette.mix(Palette.of(ink, surface), Palette.GROUND, Palette.PALEST * share);
        List<Vec3> kept = storey.cut(whole);
        face(kept, color, towardsEye * normal.dot(LIGHT) / (normal.length() + Double.MIN_NORMAL));
        List<Vec3> edge =
                kept.stream().filter(corner -> corner.z() == storey.top()).toList();
        if (edge.size() == 2) {
            line(edge.get(0), edge.get(1), 2, Palette.of(Ink.WALL));
        }
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        cylinder(Palette.of(ink, surface), x, y, radius, bottom, top);
    }

    @Override
    public void body(int index, int team, double x, double y, double z, double radius, double height, double heading) {
        if (!storey.holds(z)) {
            return;
        }
        cylinder(Palette.team(team), x, y, radius, z, z + height);
        double reach = 0.8 * radius;
        cylinder(
                Palette.GROUND,
                x + reach * Angles.cos(heading),
                y + reach * Angles.sin(heading),
                0.45 * radius,
                z + 0.74 * height,
                z + 0.86 * height);
    }

    @Override
    public void flyer(int index, int team, double x, double y, double z, double radius, double heading) {
        Vec3 inView = lens.toView(new Vec3(x, y, z));
        if (inView.z() > nearest && storey.holds(z)) {
            raster.disc(
                    lens.toPixels(inView), Math.max(1.1, radius * lens.pixelsPerUnit(inView.z())), Palette.team(team));
        }
    }

    private void cylinder(Color color, double x, double y, double radius, double bottom, double top) {
        double[] corners = new double[2 * SIDES];
        double[] tops = new double[SIDES];
        Arrays.fill(tops, top);
        for (int side = 0; side < SIDES; side++) {
            corners[2 * side] = x + radius * Angles.cos(360.0 * side / SIDES);
            corners[2 * side + 1] = y + radius * Angles.sin(360.0 * side / SIDES);
        }
        block(color, corners, bottom, tops);
    }

    /** {@code lit} is from -1, facing away from the light, to 1. */
    private void face(List<Vec3> corners, Color color, double lit) {
        raster.fill(
                project(corners),
                Palette.mix(color, Palette.INK, Palette.DARKEST * Math.max(0, LIGHT.z() - lit) / (1 + LIGHT.z())));
    }

    /** Cuts off what is behind the eye. */
    private List<Vec3> project(List<Vec3> corners) {
        List<Vec3> kept = new ArrayList<>();
        for (int index = 0; index < corners.size(); index++) {
            Vec3 from = lens.toView(corners.get(index));
            Vec3 to = lens.toView(corners.get((index + 1) % corners.size()));
            if (from.z() > nearest) {
                kept.add(lens.toPixels(from));
            }
            if ((from.z() > nearest) != (to.z() > nearest)) {
                kept.add(lens.toPixels(from.plus(to.minus(from).times((nearest - from.z()) / (to.z() - from.z())))));
            }
        }
        return kept;
    }
}
