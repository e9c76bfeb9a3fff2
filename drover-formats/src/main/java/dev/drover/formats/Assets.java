package dev.drover.formats;

import java.io.IOException;
import java.io.InputStream;

/** Where files come from: a folder, a jar, an engine's assets. {@code FileInputStream::new} is one. */
@FunctionalInterface
public interface Assets {
    /** Opens a file, which the caller closes. Paths that one file gives to another are joined with "/". */
    InputStream open(String path) throws IOException;
}
