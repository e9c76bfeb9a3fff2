package dev.drover.app.picture;

import dev.drover.formats.Scenario;
import java.awt.image.BufferedImage;

/** One way of seeing a run. */
public interface Frames {
    /** Takes note of a moment, for the trails. */
    void follow(Scenario scenario);

    /** The picture of this moment. */
    BufferedImage draw(Scenario scenario);
}
