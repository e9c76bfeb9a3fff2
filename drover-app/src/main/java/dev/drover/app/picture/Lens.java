package dev.drover.app.picture;

import dev.drover.camera.SideCamera;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Quaternion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;

/**
 * Where a picture in depth is seen from. {@code focal} is in pixels, and 0 is a parallel view with {@code scale} pixels
 * to the unit.
 */
public record Lens(Vec3 eye, Vec3 right, Vec3 up, Vec3 forward, int width, int height, double focal, double scale) {
    /** In degrees. */
    private static final double OBLIQUE_TURN = 25;

    private static final double OBLIQUE_TILT = 35;

    /** From the bottom of the map, as that is drawn from above: x to the right and z up. {@code area} is in x and z. */
    public static Lens fromTheSide(Rect area, double fromY, int size) {
        double scale = size / Math.max(area.width(), area.height());
        Vec3 eye = new Vec3(area.center().x(), fromY, area.center().y());
        return new Lens(
                eye,
                new Vec3(1, 0, 0),
                new Vec3(0, 0, 1),
                new Vec3(0, -1, 0),
                Math.max(1, (int) Math.round(scale * area.width())),
                Math.max(1, (int) Math.round(scale * area.height())),
                0,
                scale);
    }

    /** Straight down, pixel for pixel as the view is. */
    static Lens fromAbove(View view) {
        Vec2 middle = view.area().center();
        return new Lens(
                new Vec3(middle.x(), middle.y(), 0),
                new Vec3(1, 0, 0),
                new Vec3(0, view.isYUp() ? 1 : -1, 0),
                new Vec3(0, 0, -1),
                view.pixels(view.area().width()),
                view.pixels(view.area().height()),
                0,
                view.scale());
    }

    /** From above the bottom left of the view, so that it takes in all between those heights. */
    public static Lens oblique(View view, double bottom, double top) {
        double north = view.isYUp() ? 1 : -1;
        Vec3 right = new Vec3(Angles.cos(OBLIQUE_TURN), -north * Angles.sin(OBLIQUE_TURN), 0);
        Vec3 away = new Vec3(Angles.sin(OBLIQUE_TURN), north * Angles.cos(OBLIQUE_TURN), 0);
        Vec3 up = away.times(Angles.sin(OBLIQUE_TILT)).plus(new Vec3(0, 0, Angles.cos(OBLIQUE_TILT)));
        Vec3 forward = away.times(Angles.cos(OBLIQUE_TILT)).minus(new Vec3(0, 0, Angles.sin(OBLIQUE_TILT)));
        Rect area = view.area();
        Vec3 extent = new Vec3(area.width(), area.height(), top - bottom);
        double wide = extentAlong(right, extent);
        double high = extentAlong(up, extent);
        double scale = view.size() / Math.max(wide, high);
        Vec3 middle = new Vec3(area.center().x(), area.center().y(), (bottom + top) / 2);
        return new Lens(
                middle,
                right,
                up,
                forward,
                (int) Math.ceil(scale * wide - 1e-9),
                (int) Math.ceil(scale * high - 1e-9),
                0,
                scale);
    }

    private static double extentAlong(Vec3 axis, Vec3 box) {
        return Math.abs(axis.x()) * box.x() + Math.abs(axis.y()) * box.y() + Math.abs(axis.z()) * box.z();
    }

    /** Whether it looks down without perspective. */
    boolean isFromAbove() {
        return isParallel() && forward.z() < 0;
    }

    /** Whether it looks level and without perspective. */
    boolean isFromTheSide() {
        return isParallel() && forward.z() == 0;
    }

    /** A wide screen, with 60 degrees from top to bottom. */
    public static Lens through(SideCamera camera, int width) {
        Quaternion rotation = camera.rotation();
        int height = width * 9 / 16;
        return new Lens(
                camera.position(),
                rotation.right(),
                rotation.up(),
                rotation.forward(),
                width,
                height,
                height / 2.0 * Math.sqrt(3),
                0);
    }

    boolean isParallel() {
        return focal == 0;
    }

    /** Right, up and ahead of the eye. */
    Vec3 toView(Vec3 point) {
        Vec3 offset = point.minus(eye);
        return new Vec3(offset.dot(right), offset.dot(up), offset.dot(forward));
    }

    /** In pixels, with a nearness that is linear across the picture. The point must be ahead of the eye. */
    Vec3 toPixels(Vec3 inView) {
        double pixels = pixelsPerUnit(inView.z());
        return new Vec3(
                width / 2.0 + inView.x() * pixels,
                height / 2.0 - inView.y() * pixels,
                isParallel() ? -inView.z() : 1 / inView.z());
    }

    double pixelsPerUnit(double depth) {
        return isParallel() ? scale : focal / depth;
    }
}
