package dev.drover.app.picture;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fills convex shapes with a depth buffer, at twice the size for smooth edges. Points are in pixels, with z the
 * nearness.
 */
final class Raster {
    private static final int FINER = 2;

    private final int width;
    private final int height;
    private final int[] colors;
    private final float[] nearness;

    Raster(int width, int height) {
        this.width = FINER * width;
        this.height = FINER * height;
        colors = new int[this.width * this.height];
        nearness = new float[colors.length];
    }

    void clear(Color color) {
        Arrays.fill(colors, color.getRGB());
        forgetDepth();
    }

    /** What comes next is drawn over all that is there. */
    void forgetDepth() {
        Arrays.fill(nearness, Float.NEGATIVE_INFINITY);
    }

    void fill(List<Vec3> corners, Color color) {
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Vec3 corner : corners) {
            top = Math.min(top, corner.y());
            bottom = Math.max(bottom, corner.y());
        }
        for (int row = (int) Math.max(0, Math.ceil(FINER * top - 0.5));
                row < height && row + 0.5 < FINER * bottom;
                row++) {
            double y = (row + 0.5) / FINER;
            Vec3 left = null;
            Vec3 right = null;
            for (int index = 0; index < corners.size(); index++) {
                Vec3 from = corners.get(index);
                Vec3 to = corners.get((index + 1) % corners.size());
                if ((from.y() <= y) != (to.y() <= y)) {
                    Vec3 crossing = from.plus(to.minus(from).times((y - from.y()) / (to.y() - from.y())));
                    left = left == null || crossing.x() < left.x() ? crossing : left;
                    right = right == null || crossing.x() > right.x() ? crossing : right;
                }
            }
            if (left != null && right != null) {
                fillRow(row, left, right, color.getRGB());
            }
        }
    }

    void line(Vec3 from, Vec3 to, double thickness, Color color) {
        double length = to.xy().distanceTo(from.xy());
        Vec3 across = new Vec3(from.y() - to.y(), to.x() - from.x(), 0).times(length == 0 ? 0 : thickness / 2 / length);
        fill(List.of(from.plus(across), to.plus(across), to.minus(across), from.minus(across)), color);
    }

    void disc(Vec3 center, double radius, Color color) {
        fill(
                IntStream.range(0, 20)
                        .mapToObj(
                                at -> center.plus(new Vec3(Angles.cos(18 * at), Angles.sin(18 * at), 0).times(radius)))
                        .toList(),
                color);
    }

    BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width / FINER, height / FINER, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < pixels.length; at++) {
            int fine = FINER * (at / image.getWidth() * width + at % image.getWidth());
            pixels[at] =
                    mean(mean(colors[fine], colors[fine + 1]), mean(colors[fine + width], colors[fine + width + 1]));
        }
        return image;
    }

    /** Of each channel by itself. */
    private static int mean(int one, int other) {
        return (one & other & 0xFFFFFF) + (((one ^ other) & 0xFEFEFE) >> 1);
    }

    private void fillRow(int row, Vec3 left, Vec3 right, int color) {
        double slope = (right.z() - left.z()) / (FINER * (right.x() - left.x()));
        for (int column = (int) Math.max(0, Math.ceil(FINER * left.x() - 0.5));
                column < width && column + 0.5 < FINER * right.x();
                column++) {
            float near = (float) (left.z() + slope * (column + 0.5 - FINER * left.x()));
            if (near >= nearness[row * width + column]) {
                nearness[row * width + column] = near;
                colors[row * width + column] = color;
            }
        }
    }
}
