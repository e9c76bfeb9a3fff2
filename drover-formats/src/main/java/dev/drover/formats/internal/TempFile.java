package dev.drover.formats.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/**
 * The temporary file of an {@link OutputFile}. Its writer holds a lock on it, which the system drops when that program
 * ends. So a file that can be locked was left by a program that was killed, and the next one to write in that folder
 * deletes it.
 */
record TempFile(Path path, FileChannel channel) {
    /** This program never opens its own files a second time, because closing them again would drop their locks. */
    private static final String OWN_PREFIX = ".drover-" + UUID.randomUUID() + "-";

    static TempFile beside(Path target) throws IOException {
        deleteAbandoned(target.resolveSibling(""));
        while (true) {
            Path path = target.resolveSibling(OWN_PREFIX + UUID.randomUUID() + ".part");
            FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock(channel);
            // Another program may have taken it for abandoned just before the lock.
            if (Files.exists(path)) {
                return new TempFile(path, channel);
            }
            channel.close();
        }
    }

    private static void lock(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException noLocks) {
            // On a file system without locks, no other program can lock the file either, so none deletes it.
        }
    }

    private static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> temps = Files.newDirectoryStream(folder, ".drover-*-*-*-*-*.part")) {
            for (Path temp : temps) {
                if (!temp.getFileName().toString().startsWith(OWN_PREFIX)
                        && Files.isRegularFile(temp, LinkOption.NOFOLLOW_LINKS)) {
                    deleteIfUnlocked(temp);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder may allow writing and not listing. If it allows neither, creating the file says so.
        }
    }

    private static void deleteIfUnlocked(Path temp) {
        try (FileChannel channel = FileChannel.open(temp, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.delete(temp);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // The file is another user's, or has just been finished.
        }
    }
}
