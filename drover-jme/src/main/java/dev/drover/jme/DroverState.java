package dev.drover.jme;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import dev.drover.sim.FixedStep;
import dev.drover.sim.Simulation;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Steps a simulation at a fixed rate, and keeps the poses that its controls show. Disabling it pauses the simulation.
 */
public final class DroverState extends BaseAppState {
    private final Simulation simulation;
    private final FixedStep clock;
    private final List<Runnable> beforeTick = new CopyOnWriteArrayList<>();
    private final List<Runnable> afterTick = new CopyOnWriteArrayList<>();
    private final DoubleConsumer tick = this::tick;
    private float[] poses = new float[0];
    private long frames;
    private @Nullable SceneDraw debug;

    /** {@code tickRate} is in steps a second. 60 suits a runner, and 30 a crowd. */
    public DroverState(Simulation simulation, double tickRate) {
        this.simulation = Objects.requireNonNull(simulation, "simulation");
        clock = new FixedStep(tickRate);
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Runs before each step: the place for orders. */
    public void beforeTick(Runnable action) {
        beforeTick.add(Objects.requireNonNull(action, "action"));
    }

    /**
     * Runs after each step: the place to read {@link Simulation#events}, of which a frame may have several lots or
     * none.
     */
    public void afterTick(Runnable action) {
        afterTick.add(Objects.requireNonNull(action, "action"));
    }

    /** Stops calling an action that was given to either of those. */
    public void forget(Runnable action) {
        beforeTick.remove(action);
        afterTick.remove(action);
    }

    /**
     * Draws the simulation into this in every frame, or with null stops that. Attach its {@link SceneDraw#geometry} to
     * the scene.
     */
    public void setDebugDraw(@Nullable SceneDraw draw) {
        debug = draw;
    }

    @Override
    public void update(float seconds) {
        clock.advance(seconds, tick);
        if (poses.length < 4 * simulation.indexLimit()) {
            poses = new float[8 * simulation.indexLimit()];
        }
        simulation.readPoses(poses, clock.share());
        if (debug != null) {
            debug.begin();
            simulation.draw(debug);
            debug.end();
        }
        frames++;
    }

    /** As {@link Simulation#readPoses} fills it, for this frame. */
    float[] poses() {
        return poses;
    }

    /** How often the poses have been read. */
    long frames() {
        return frames;
    }

    float share() {
        return (float) clock.share();
    }

    @Override
    protected void initialize(Application application) {}

    @Override
    protected void cleanup(Application application) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    private void tick(double dt) {
        beforeTick.forEach(Runnable::run);
        simulation.step(dt);
        afterTick.forEach(Runnable::run);
    }
}
