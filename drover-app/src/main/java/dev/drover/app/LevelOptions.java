package dev.drover.app;

import dev.drover.formats.BadFileException;
import dev.drover.formats.Level;
import dev.drover.formats.LevelSettings;
import dev.drover.formats.MeshFile;
import dev.drover.formats.MovingAi;
import dev.drover.formats.Scenario;
import dev.drover.world.Bake;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of the commands that take a level in any format. */
final class LevelOptions {
    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "Tiled and LDtk: a layer of walls, by name or as group/layer. It may be given again.")
    List<String> walls = new ArrayList<>();

    @Option(
            names = "--walls-where",
            paramLabel = "MARK",
            description = "Tiled and LDtk: only what has this property, class or tag is a wall. It may be given again.")
    List<String> marks = new ArrayList<>();

    @Option(names = "--tile-shapes", description = "Tiled: a tile blocks by its own collision shapes.")
    boolean usesTileShapes;

    @Option(names = "--project", paramLabel = "FILE", description = "Tiled: the project whose classes give defaults.")
    @Nullable
    String project;

    @Option(
            names = "--allow-missing-files",
            description = "Tiled: go without the tilesets and templates that are missing, as \"map\" always does.")
    boolean allowsMissingFiles;

    @Option(names = "--level", paramLabel = "NAME", description = "LDtk: which level, by name or as world/level.")
    @Nullable
    String name;

    @Option(
            names = "--cell-size",
            paramLabel = "SIZE",
            description = "OBJ and glTF: the side of a cell (default: 0.2).")
    double cellSize = Bake.DEFAULT_CELL_SIZE;

    @Option(names = "--z-up", description = "OBJ and glTF: the file has z up, and not y.")
    boolean isZUp;

    /** Tells whether the file is to be read as one of Tiled or LDtk. */
    boolean isEditorLevel(Disk disk, String file) {
        return namesWalls()
                ? !file.matches("(?is).*\\.(ya?ml|map|3dmap)") && !MeshFile.isMesh(file)
                : Level.isLevel(disk, file);
    }

    Level open(Disk disk, String file) throws BadFileException {
        Level level = Level.read(disk, file, name);
        return project == null ? level : level.withProject(project);
    }

    Terrain build(CommandSpec spec, Level level, String file, UnaryOperator<LevelSettings> change)
            throws BadFileException {
        if (!namesWalls()) {
            throw new ParameterException(
                    spec.commandLine(),
                    file + " needs --walls, --walls-where or --tile-shapes; \"drover map\" with none of them, and no"
                            + " picture, suggests which");
        }
        LevelSettings settings = LevelSettings.fromAbove(walls)
                .withWallsWhere(marks.toArray(new String[0]))
                .withTileShapes(usesTileShapes)
                .withMissingFilesAllowed(allowsMissingFiles);
        return level.build(change.apply(settings)).terrain();
    }

    /** Reads a file that is not of Tiled or LDtk. */
    Terrain readOther(CommandSpec spec, Disk disk, String file) throws BadFileException {
        if (namesWalls() || name != null || project != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--walls and the options like it are for Tiled and LDtk files, and " + file + " is neither");
        }
        if (MeshFile.isMesh(file)) {
            return bake(spec, file, isZUp ? MeshFile.readWithZUp(disk, file) : MeshFile.read(disk, file));
        } else if (file.matches("(?is).*\\.3dmap")) {
            return MovingAi.readVoxels(disk, file);
        }
        return file.matches("(?is).*\\.(ya?ml|json)")
                ? Scenario.load(disk, file).simulation().terrain()
                : MovingAi.readMap(disk, file);
    }

    boolean namesWalls() {
        return !walls.isEmpty() || !marks.isEmpty() || usesTileShapes;
    }

    private Terrain bake(CommandSpec spec, String file, TriangleMesh mesh) {
        try {
            return Bake.withCellSize(cellSize).mesh(mesh);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), file + ": " + refused.getMessage(), refused);
        }
    }
}
