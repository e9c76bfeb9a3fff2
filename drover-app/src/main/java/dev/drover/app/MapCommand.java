package dev.drover.app;

import dev.drover.app.picture.Backdrop;
import dev.drover.app.picture.InDepth;
import dev.drover.app.picture.Still;
import dev.drover.formats.Level;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "map", description = "Describe a level as Drover reads it.", sortOptions = false)
final class MapCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A Tiled map, an LDtk project, an OBJ or glTF model, a Moving AI map or a scenario.")
    String file;

    @Mixin
    LevelOptions level = new LevelOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the level.")
    @Nullable
    Path png;

    @Mixin
    PictureOptions picture = new PictureOptions();

    @Override
    public Integer call() throws IOException {
        try (Disk disk = new Disk()) {
            Terrain terrain;
            if (level.isEditorLevel(disk, file)) {
                Level opened = level.open(disk, file);
                printNotes(opened);
                if (png == null && !level.namesWalls()) {
                    new LevelListing(opened, file, level)
                            .print(json, spec.commandLine().getOut());
                    return 0;
                }
                // Tiles are not split, so that the size and the count of cells are the editor's.
                terrain = level.build(
                        spec,
                        opened,
                        file,
                        settings -> settings.withMissingFilesAllowed(true).withCellsPerTile(1));
                if (blockedCellsOf(terrain) == 0 && terrain.solids().isEmpty()) {
                    note("these options find no walls"
                            + (level.project == null
                                    ? LevelListing.projectOf(file)
                                            .map(project -> "; they may need --project " + project)
                                            .orElse("")
                                    : ""));
                }
            } else {
                terrain = level.readOther(spec, disk, file);
            }
            if (png != null) {
                Still.write(
                        picture.isInDepth
                                ? InDepth.of(terrain, picture.obliqueLens(spec, terrain), picture.storey(terrain))
                                : new Backdrop(picture.view(spec, terrain)).of(terrain),
                        disk.create(png));
            }
            disk.keepOutputs();
            describe(terrain, spec.commandLine().getOut());
        }
        return 0;
    }

    /** Tells what the level lacks, and where its editor has it. */
    private void printNotes(Level opened) {
        opened.warnings().forEach(this::note);
        Vec2 first = opened.firstCell();
        if (first.length() > 0) {
            note("positions count from the map's top left, which is the editor's cell " + first
                    + "; \"editorOrigin: true\" in a scenario keeps the editor's");
        }
    }

    private void note(String text) {
        spec.commandLine().getErr().println(file + ": note: " + text);
    }

    private static long blockedCellsOf(Terrain terrain) {
        return IntStream.range(0, terrain.width() * terrain.height())
                .filter(cell -> terrain.cell(cell % terrain.width(), cell / terrain.width())
                        .isBlocked())
                .count();
    }

    private void describe(Terrain terrain, PrintWriter out) throws IOException {
        int cells = terrain.width() * terrain.height();
        long blocked = blockedCellsOf(terrain);
        int triangles =
                terrain.meshes().stream().mapToInt(TriangleMesh::triangleCount).sum();
        double[] corners = cornersOf(terrain);
        if (json) {
            Json.print(out, answer -> {
                answer.writeNumberField("width", terrain.width());
                answer.writeNumberField("height", terrain.height());
                answer.writeNumberField("cellSize", terrain.cellSize());
                answer.writeNumberField("blocked", blocked);
                answer.writeNumberField("solids", terrain.solids().size());
                if (triangles > 0) {
                    answer.writeNumberField("triangles", triangles);
                    answer.writeFieldName("bounds");
                    answer.writeArray(corners, 0, corners.length);
                }
            });
            return;
        }
        out.printf(
                Locale.ROOT, "size     %d x %d cells of %s%n", terrain.width(), terrain.height(), terrain.cellSize());
        out.printf(Locale.ROOT, "blocked  %d cells (%.1f%%)%n", blocked, 100.0 * blocked / cells);
        out.printf(Locale.ROOT, "solids   %d%n", terrain.solids().size());
        if (triangles > 0) {
            out.printf(Locale.ROOT, "mesh     %d triangles%n", triangles);
            out.printf(
                    Locale.ROOT,
                    "bounds   [%.2f, %.2f, %.2f] to [%.2f, %.2f, %.2f], with z up%n",
                    Arrays.stream(corners).boxed().toArray());
        }
    }

    /** The lowest x, y and z of the terrain's meshes, and then the highest. */
    private static double[] cornersOf(Terrain terrain) {
        List<TriangleMesh> meshes = terrain.meshes();
        Rect area =
                meshes.stream().map(TriangleMesh::bounds).reduce(Rect::union).orElse(terrain.bounds());
        double bottom = meshes.stream().mapToDouble(TriangleMesh::bottom).min().orElse(0);
        double top = meshes.stream().mapToDouble(TriangleMesh::top).max().orElse(0);
        return new double[] {area.x0(), area.y0(), bottom, area.x1(), area.y1(), top};
    }
}
