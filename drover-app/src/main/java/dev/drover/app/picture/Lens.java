package dev.drover.app.picture;

import dev.drover.camera.SideCamera;
import dev.drover.geometry.Quaternion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;

/**
 * Where a picture in depth is seen from. {@code focal} is in pixels, and 0 is a parallel view with {@code scale} pixels
 * to the unit.
 */
public record Lens(Vec3 eye, Vec3 right, Vec3 up, Vec3 forward, int width, int height, double focal, double scale) {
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
