package dev.drover.app.picture;

import dev.drover.geometry.Rect;
import java.awt.image.BufferedImage;

/**
 * A rectangle of the world, drawn so that its longer side is that many pixels.
 *
 * @param isYUp whether y runs up the picture, as on the plan of a 3D level. Otherwise row 0 is at the top
 */
public record View(Rect area, int size, boolean isYUp, Storey storey) {
    /** Pixels per world unit. */
    double scale() {
        return size / Math.max(area.width(), area.height());
    }

    BufferedImage newImage(int type) {
        return new BufferedImage(pixels(area.width()), pixels(area.height()), type);
    }

    double x(double worldX) {
        return (worldX - area.x0()) * scale();
    }

    double y(double worldY) {
        return (isYUp ? area.y1() - worldY : worldY - area.y0()) * scale();
    }

    int pixels(double length) {
        return Math.max(1, (int) Math.round(length * scale()));
    }
}
