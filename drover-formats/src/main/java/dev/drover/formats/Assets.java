package dev.drover.formats;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** A source of files, such as a folder, a jar or an engine's assets. {@code FileInputStream::new} is one. */
@FunctionalInterface
public interface Assets {
    /** Opens a file, which the caller closes. Paths that one file gives to another are joined with "/". */
    InputStream open(String path) throws IOException;

    /** Reads the resources of the jar or the class path that the class is from. Paths count from its root. */
    static Assets onClassPath(Class<?> owner) {
        return path -> {
            InputStream in = owner.getResourceAsStream(path.startsWith("/") ? path : "/" + path);
            if (in == null) {
                throw new FileNotFoundException(path + " is not on the class path");
            }
            return in;
        };
    }
}
