package dev.drover.app.picture;

import dev.drover.formats.Scenario;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Set;

/** One way of seeing a run. */
public interface Frames {
    /** Takes note of a moment, for the trails. */
    void follow(Scenario scenario);

    /** The colours that its pictures are reduced to in an animation. */
    Set<Color> palette();

    /** The picture of this moment. */
    BufferedImage draw(Scenario scenario);
}
