package dev.drover.app;

import dev.drover.formats.BadFileException;
import dev.drover.formats.Level;
import dev.drover.formats.LevelSettings;
import dev.drover.formats.MovingAi;
import dev.drover.formats.Scenario;
import dev.drover.world.Terrain;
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
        if (walls != null && !file.matches("(?is).*\\.(ya?ml|map)")) {
            return open(spec, disk, file).build(LevelSettings.fromAbove(walls)).terrain();
        }
        if (walls != null || name != null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--walls and --level are for Tiled and LDtk files, and " + file + " is neither");
        }
        return file.matches("(?is).*\\.(ya?ml|json)")
                ? Scenario.load(disk, file).simulation().terrain()
                : MovingAi.readMap(disk, file);
    }
}
