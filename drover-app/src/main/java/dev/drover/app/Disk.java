package dev.drover.app;

import dev.drover.formats.Assets;
import dev.drover.formats.internal.OutputFile;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files of one command. It remembers those that were read or claimed, so that no output replaces one of them. */
final class Disk implements Assets, Closeable {
    private final List<Path> read = new ArrayList<>();
    private final List<OutputFile> outputs = new ArrayList<>();

    @Override
    public InputStream open(String path) throws IOException {
        InputStream in = new FileInputStream(path);
        read.add(Path.of(path));
        return in;
    }

    /** Starts a file, which appears under its name only after {@link #keepOutputs}. */
    OutputFile create(Path path) throws IOException {
        for (Path input : read) {
            if (Files.isRegularFile(path) && Files.isSameFile(input, path)) {
                throw new IOException(
                        path + ": this is an input, and would be overwritten; choose another name for the output");
            }
        }
        OutputFile file = new OutputFile(path);
        outputs.add(file);
        file.discardOnExit();
        if (outputs.stream().filter(file::hasSameTarget).count() > 1) {
            throw new IOException(path + ": two outputs have this name; give each its own");
        }
        return file;
    }

    void keepOutputs() throws IOException {
        for (OutputFile file : outputs) {
            file.close();
        }
        for (OutputFile file : outputs) {
            file.keep();
        }
    }

    @Override
    public void close() throws IOException {
        for (OutputFile file : outputs) {
            file.discard();
        }
    }
}
