package dev.drover.formats.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** A file that is written under a temporary name and then moved into place, so that it is never seen half written. */
public final class OutputFile extends OutputStream {
    private final Path named;
    private final Path target;

    /** This is null for a pipe or a device, which cannot be replaced, and so is written directly. */
    private final @Nullable TempFile temp;

    private final OutputStream stream;
    private boolean isKept;

    public OutputFile(Path path) throws IOException {
        named = path;
        try {
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            boolean special = Files.exists(path) && !Files.isRegularFile(path);
            target = Files.isRegularFile(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
            temp = special ? null : TempFile.beside(target);
            stream = temp == null ? Files.newOutputStream(target) : Channels.newOutputStream(temp.channel());
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    /**
     * Deletes the temporary file if the program is interrupted. Only a short-lived program should call this, since the
     * JVM keeps the name until it exits.
     */
    public void discardOnExit() {
        if (temp != null) {
            temp.path().toFile().deleteOnExit();
        }
    }

    public boolean hasSameTarget(OutputFile other) {
        return target.equals(other.target) && temp != null;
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

    /** A temporary file stays open, and so locked, until it is kept or discarded. */
    @Override
    public void close() throws IOException {
        if (temp == null) {
            stream.close();
        }
    }

    /** Closes the file and moves it into place. A second call does nothing. */
    public void keep() throws IOException {
        try {
            if (temp != null && !isKept) {
                // Otherwise a crash could leave the new name on a file whose content never reached the disk.
                temp.channel().force(true);
                Files.move(temp.path(), target, StandardCopyOption.ATOMIC_MOVE);
            }
            stream.close();
            isKept = true;
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    /** Closes and deletes the temporary file. A file that was kept stays. */
    public void discard() throws IOException {
        stream.close();
        if (temp != null) {
            Files.deleteIfExists(temp.path());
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
