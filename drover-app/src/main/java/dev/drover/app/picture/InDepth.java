package dev.drover.app.picture;

import dev.drover.body.AgentId;
import dev.drover.debug.Ink;
import dev.drover.formats.Scenario;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Frames through a lens. A view from the side shows the agents through whatever is in front of them. */
public final class InDepth implements Frames {
    private static final int MOST_TRAILS = 60;

    private final Function<Scenario, Lens> lenses;
    private final Storey storey;
    private final int trailPoints;
    private final Map<AgentId, Deque<Vec3>> trails = new LinkedHashMap<>();
    private @Nullable Raster raster;

    public InDepth(Function<Scenario, Lens> lenses, Storey storey, int trailPoints) {
        this.storey = storey;
        this.lenses = lenses;
        this.trailPoints = trailPoints;
    }

    @Override
    public void follow(Scenario scenario) {
        Simulation simulation = scenario.simulation();
        int stride = simulation.count() / MOST_TRAILS + 1;
        for (AgentId agent : simulation.agents()) {
            if (agent.index() % stride == 0) {
                Deque<Vec3> trail = trails.computeIfAbsent(agent, fresh -> new ArrayDeque<>());
                trail.add(simulation
                        .position(agent)
                        .plus(new Vec3(0, 0, simulation.kind(agent).centerHeight())));
                if (trail.size() > trailPoints) {
                    trail.remove();
                }
            }
        }
    }

    @Override
    public Set<Color> palette() {
        return Palette.shaded();
    }

    @Override
    public BufferedImage draw(Scenario scenario) {
        Simulation simulation = scenario.simulation();
        Terrain terrain = simulation.terrain();
        Lens lens = lenses.apply(scenario);
        Raster target = raster == null ? new Raster(lens.width(), lens.height()) : raster;
        raster = target;
        Scenery scenery = drawTerrain(terrain, lens, storey, target);
        if (lens.isFromTheSide()) {
            target.forgetDepth();
        }
        trails.forEach((agent, trail) -> {
            List<Vec3> points = List.copyOf(trail);
            for (int at = 1; at < points.size() && simulation.contains(agent); at++) {
                scenery.line(
                        points.get(at - 1),
                        points.get(at),
                        1.1,
                        Palette.mix(Palette.team(simulation.team(agent)), Palette.GROUND, 0.5));
            }
        });
        simulation.drawAgents(scenery);
        return target.toImage();
    }

    /** A picture of a terrain alone. */
    public static BufferedImage of(Terrain terrain, Lens lens, Storey storey) {
        Raster target = new Raster(lens.width(), lens.height());
        drawTerrain(terrain, lens, storey, target);
        return target.toImage();
    }

    private static Scenery drawTerrain(Terrain terrain, Lens lens, Storey storey, Raster target) {
        target.clear(lens.isParallel() ? Palette.GROUND : Palette.SKY);
        Scenery scenery = new Scenery(target, lens, storey, terrain);
        Rect map = terrain.bounds();
        double ground = -1e-3 * terrain.cellSize();
        if (terrain.hasGround()) {
            scenery.block(
                    Palette.of(Ink.UNEVEN),
                    new double[] {0, 0, map.x1(), 0, map.x1(), map.y1(), 0, map.y1()},
                    (lens.isFromAbove() ? -0.5 : -1000) * terrain.cellSize(),
                    new double[] {ground, ground, ground, ground});
        }
        terrain.draw(scenery);
        return scenery;
    }
}
