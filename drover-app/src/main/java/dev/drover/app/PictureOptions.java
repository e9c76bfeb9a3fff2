package dev.drover.app;

import dev.drover.app.picture.Lens;
import dev.drover.app.picture.View;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.Rect;
import dev.drover.sim.Simulation;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of every command that draws. */
final class PictureOptions {
    @Option(names = "--size", paramLabel = "PIXELS", description = "The longer side of a picture (default: 960).")
    int size = 960;

    @Option(
            names = "--view",
            paramLabel = "X0,Y0,X1,Y1",
            split = ",",
            hideParamSyntax = true,
            description = "Draw only this rectangle, in world units.")
    double @Nullable [] corners;

    /** The whole width, from just below the ground to a little above all that is there at the start. */
    Lens sideLens(CommandSpec spec, Simulation simulation) {
        Terrain terrain = simulation.terrain();
        Rect area = view(spec, terrain).area();
        double highest = Stream.concat(
                        terrain.solids().stream().map(Solid::top),
                        simulation.agents().stream()
                                .map(agent -> simulation.position(agent).z()))
                .reduce(area.width() / 8, Math::max);
        return Lens.fromTheSide(
                corners != null ? area : new Rect(0, -0.1 * highest, area.x1(), 1.4 * highest),
                terrain.bounds().y1(),
                size);
    }

    Lens cameraLens(CommandSpec spec, SideCamera camera) {
        Main.requireRange(spec, "--size", size, 16, 4096);
        return Lens.through(camera, size);
    }

    View view(CommandSpec spec, Terrain terrain) {
        Main.requireRange(spec, "--size", size, 16, 4096);
        if (corners == null) {
            return new View(terrain.bounds(), size);
        }
        if (corners.length != 4
                || !Arrays.stream(corners).allMatch(Double::isFinite)
                || Math.min(corners[2] - corners[0], corners[3] - corners[1]) < terrain.cellSize()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--view must be x0,y0,x1,y1, with the smaller corner first and at least a cell across, but is "
                            + Arrays.toString(corners));
        }
        return new View(new Rect(corners[0], corners[1], corners[2], corners[3]), size);
    }
}
