package dev.drover.app;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** A file that is written under a temporary name and then moved into place, so that it is never seen half written. */
final class OutputFile extends OutputStream {
    private final Path named;
    private final Path target;

    /** The target itself for a pipe or a device, which cannot be replaced. */
    private final Path draft;

    private final OutputStream stream;

    OutputFile(Path path) throws IOException {
        named = path;
        try {
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            boolean special = Files.exists(path) && !Files.isRegularFile(path);
            target = Files.isRegularFile(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
            draft = special ? target : target.resolveSibling(".drover-" + UUID.randomUUID() + ".part");
            stream = Files.newOutputStream(draft);
            if (!special) {
                draft.toFile().deleteOnExit();
            }
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    boolean hasSameTarget(OutputFile other) {
        return target.equals(other.target) && !draft.equals(target);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            stream.write(bytes, from, length);
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    void keep() throws IOException {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    /** Does nothing to a file that was kept. */
    void discard() throws IOException {
        stream.close();
        if (!draft.equals(target)) {
            Files.deleteIfExists(draft);
        }
    }

    private IOException explain(IOException failure) {
        String reason = failure instanceof NoSuchFileException
                ? "its folder does not exist"
                : failure instanceof AccessDeniedException
                        ? "permission is denied"
                        : failure instanceof FileSystemException refused ? refused.getReason() : failure.getMessage();
        return new IOException(named + ": cannot write the file, because " + reason + "; choose another path", failure);
    }
}
