package dev.drover.app.picture;

import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.EnumSet;

/** The picture of a terrain, drawn again only when that has changed. */
public final class Backdrop {
    private final View view;
    private final BufferedImage image;
    private long revision = -1;

    public Backdrop(View view) {
        this.view = view;
        image = view.newImage(BufferedImage.TYPE_INT_RGB);
    }

    /** A copy, to draw on. */
    public BufferedImage of(Terrain terrain) {
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            Graphics2D graphics = image.createGraphics();
            graphics.setColor(Palette.of(Ink.WALL));
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
            graphics.setColor(Palette.GROUND);
            Rect map = terrain.bounds();
            graphics.fill(new Rectangle2D.Double(
                    view.x(map.x0()),
                    view.y(view.isYUp() ? map.y1() : map.y0()),
                    Math.ceil(map.width() * view.scale()),
                    Math.ceil(map.height() * view.scale())));
            if (terrain.meshes().isEmpty()) {
                terrain.draw(new Canvas(image, view, EnumSet.allOf(Ink.class)));
            } else {
                graphics.drawImage(shaded(terrain), 0, 0, null);
            }
        }
        BufferedImage copy = view.newImage(BufferedImage.TYPE_INT_RGB);
        image.copyData(copy.getRaster());
        return copy;
    }

    /** Triangles overlap at any slant, so they need a depth buffer. */
    private BufferedImage shaded(Terrain terrain) {
        Raster raster = new Raster(image.getWidth(), image.getHeight());
        raster.clear(Palette.GROUND);
        terrain.draw(new Scenery(raster, Lens.fromAbove(view), view.storey(), terrain));
        return raster.toImage();
    }
}
