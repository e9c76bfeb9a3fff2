package dev.drover.formats;

import dev.drover.formats.internal.OutputFile;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Writes and reads a {@link Save} as a file. */
public final class SaveFile {
    private SaveFile() {}

    /**
     * Replaces the file in one step once the new one is on the disk, so a crash leaves the old save or the new, and
     * never a part.
     */
    public static void write(Path path, Save save) throws IOException {
        byte[] bytes = save.toBytes();
        OutputFile file = new OutputFile(path);
        try {
            file.write(bytes);
            file.keep();
        } finally {
            file.discard();
        }
    }

    public static Save read(Assets assets, String path) throws BadFileException {
        return BadFileException.catching(() -> load(assets, path));
    }

    private static Save load(Assets assets, String path) {
        try (InputStream in = assets.open(path)) {
            return Save.read(in);
        } catch (BadStateException unfit) {
            throw new ReadException(path, 0, String.valueOf(unfit.getMessage()));
        } catch (IOException unreadable) {
            throw TextFile.cannotRead(path, unreadable);
        }
    }
}
