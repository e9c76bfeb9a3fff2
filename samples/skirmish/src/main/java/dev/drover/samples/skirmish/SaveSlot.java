package dev.drover.samples.skirmish;

import dev.drover.formats.SaveFile;
import dev.drover.sim.Simulation;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;

/** One saved game in a file. Each method returns a sentence for the player. */
final class SaveSlot {
    /** Change it with the map or the kept parts, so that older saves are refused. */
    private static final String ORIGIN = "skirmish 1";

    private final Simulation simulation;
    private final Path file;

    SaveSlot(Simulation simulation, Path file) {
        this.simulation = simulation;
        this.file = file;
    }

    String save() {
        try {
            SaveFile.write(file, new Save(ORIGIN, simulation.snapshot()));
            return "Saved.";
        } catch (IOException failure) {
            return "Not saved: " + failure.getMessage();
        }
    }

    /** A file that is refused leaves the game as it was. */
    String load() {
        try {
            simulation.restore(
                    SaveFile.read(FileInputStream::new, file.toString()).snapshotFor(ORIGIN));
            return "Loaded.";
        } catch (IOException | BadStateException failure) {
            return "Not loaded: " + failure.getMessage();
        }
    }
}
