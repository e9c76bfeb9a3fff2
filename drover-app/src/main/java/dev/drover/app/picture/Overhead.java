package dev.drover.app.picture;

import dev.drover.debug.Ink;
import dev.drover.formats.Scenario;
import dev.drover.sim.Simulation;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Set;

/** The frames of an animation as seen from above, with trails that fade. */
public final class Overhead implements Frames {
    private static final double TRAIL_KEPT = 0.9;

    private final View view;
    private final Set<Ink> hidden;
    private final Backdrop backdrop;
    private final Trails trails;

    public Overhead(View view, Set<Ink> hidden) {
        this.hidden = hidden;
        this.view = view;
        backdrop = new Backdrop(view);
        trails = new Trails(view);
    }

    @Override
    public void follow(Scenario scenario) {
        trails.fade(TRAIL_KEPT);
        trails.extend(scenario.simulation());
    }

    @Override
    public Set<Color> palette() {
        return Palette.flat();
    }

    @Override
    public BufferedImage draw(Scenario scenario) {
        Simulation simulation = scenario.simulation();
        BufferedImage frame = backdrop.of(simulation.terrain());
        simulation.draw(new Canvas(frame, view, Canvas.flow(hidden)));
        trails.drawOn(frame);
        simulation.draw(new Canvas(frame, view, Canvas.foreground(hidden)));
        return frame;
    }
}
