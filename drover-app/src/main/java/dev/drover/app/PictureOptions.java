package dev.drover.app;

import dev.drover.app.picture.Lens;
import dev.drover.app.picture.Storey;
import dev.drover.app.picture.View;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.Rect;
import dev.drover.sim.Simulation;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import dev.drover.world.internal.Topless;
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

    @Option(
            names = "--storey",
            paramLabel = "Z",
            description = "Draw only the floor at this height, with all above it cut away.")
    @Nullable
    Double floor;

    @Option(names = "--depth", description = "Draw in depth, from above and to one side.")
    boolean isInDepth;

    Storey storey(Terrain terrain) {
        return floor == null ? Storey.ALL : Storey.at(floor, terrain.scale());
    }

    Lens obliqueLens(CommandSpec spec, Terrain terrain) {
        double bottom = bottomOf(terrain);
        return Lens.oblique(
                view(spec, terrain),
                bottom,
                Math.max(bottom, Math.min(topOf(terrain), storey(terrain).top())) + 2 * terrain.scale());
    }

    private static double bottomOf(Terrain terrain) {
        return terrain.meshes().stream()
                .mapToDouble(TriangleMesh::bottom)
                .reduce(terrain.hasGround() ? 0 : topOf(terrain), Math::min);
    }

    private static double topOf(Terrain terrain) {
        return Stream.concat(
                        terrain.solids().stream()
                                .filter(solid -> !Topless.is(solid, terrain))
                                .map(Solid::top),
                        terrain.meshes().stream().map(TriangleMesh::top))
                .filter(Double::isFinite)
                .reduce(Math::max)
                .orElse(0.0);
    }

    /** The whole width, from just below the ground to a little above all that is there at the start. */
    Lens sideLens(CommandSpec spec, Simulation simulation) {
        Terrain terrain = simulation.terrain();
        Rect area = view(spec, terrain).area();
        double lowest = bottomOf(terrain);
        double span = simulation.agents().stream()
                        .map(agent -> simulation.position(agent).z())
                        .reduce(Math.max(topOf(terrain), lowest + area.width() / 8), Math::max)
                - lowest;
        return Lens.fromTheSide(
                corners != null ? area : new Rect(area.x0(), lowest - 0.1 * span, area.x1(), lowest + 1.4 * span),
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
            return new View(terrain.bounds(), size, !terrain.hasGround(), storey(terrain));
        }
        if (corners.length != 4
                || !Arrays.stream(corners).allMatch(Double::isFinite)
                || Math.min(corners[2] - corners[0], corners[3] - corners[1]) < terrain.cellSize()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--view must be x0,y0,x1,y1, with the smaller corner first and at least a cell across, but is "
                            + Arrays.toString(corners));
        }
        return new View(
                new Rect(corners[0], corners[1], corners[2], corners[3]), size, !terrain.hasGround(), storey(terrain));
    }
}
