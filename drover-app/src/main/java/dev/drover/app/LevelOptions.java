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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of the commands that take a level in any format. */
final class LevelOptions {
    @Option(
            names = "--walls",
            paramLabel = "LAYER",
            description = "Tiled and LDtk: the layer of the walls, by name or as group/layer.")
    @Nullable
    String walls;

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

    boolean lacksWalls(Disk disk, String file) {
        return walls == null && Level.isLevel(disk, file);
    }

    Level open(CommandSpec spec, Disk disk, String file) throws BadFileException {
        Level level = Level.read(disk, file, name);
        level.warnings().forEach(warning -> spec.commandLine().getErr().println(file + ": note: " + warning));
        return level;
    }

    Terrain terrain(CommandSpec spec, Disk disk, String file) throws BadFileException {
        if (lacksWalls(disk, file)) {
            throw new ParameterException(
                    spec.commandLine(), file + " needs --walls LAYER; \"drover map\" lists the layers");
        }
        if (walls != null && !file.matches("(?is).*\\.(ya?ml|map|3dmap)") && !MeshFile.isMesh(file)) {
            return open(spec, disk, file).build(LevelSettings.fromAbove(walls)).terrain();
        }
        if (walls != null || name != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--walls and --level are for Tiled and LDtk files, and " + file + " is neither");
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

    private Terrain bake(CommandSpec spec, String file, TriangleMesh mesh) {
        try {
            return Bake.withCellSize(cellSize).mesh(mesh);
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), file + ": " + refused.getMessage(), refused);
        }
    }
}
