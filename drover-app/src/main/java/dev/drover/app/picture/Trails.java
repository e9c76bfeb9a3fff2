package dev.drover.app.picture;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.HashMap;
import java.util.Map;

/** The ways that agents have come, on a transparent layer. */
final class Trails {
    /** In a bigger crowd only some leave a trail, or the trails would be one smear. */
    private static final int MOST_TRAILS = 400;

    private final View view;
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Map<AgentId, Vec3> lastSeen = new HashMap<>();

    Trails(View view) {
        this.view = view;
        image = view.newImage(BufferedImage.TYPE_INT_ARGB);
        graphics = Canvas.smooth(image);
        graphics.setStroke(new BasicStroke(1.1f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    }

    void extend(Simulation simulation) {
        int stride = simulation.count() / MOST_TRAILS + 1;
        double opacity = simulation.count() < 50 ? 0.55 : 0.22;
        for (AgentId agent : simulation.agents()) {
            if (agent.index() % stride == 0) {
                Vec3 now = simulation.position(agent);
                Vec3 before = lastSeen.put(agent, now);
                if (before != null && !before.equals(now) && view.storey().holds(now.z())) {
                    graphics.setColor(Palette.faint(Palette.team(simulation.team(agent)), opacity));
                    graphics.draw(new Line2D.Double(
                            view.x(before.x()), view.y(before.y()), view.x(now.x()), view.y(now.y())));
                }
            }
        }
    }

    void fade(double kept) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (int) ((pixels[at] >>> 24) * kept) << 24 | (pixels[at] & 0xFFFFFF);
        }
    }

    void drawOn(BufferedImage picture) {
        picture.createGraphics().drawImage(image, 0, 0, null);
    }
}
