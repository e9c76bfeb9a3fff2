package dev.drover.bench;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Release 0.1.0 as a peer. It runs the scenes of this module that use only what that release had. */
final class Release implements AutoCloseable {
    private final URLClassLoader loader;

    Release() throws IOException {
        Path core = Path.of(System.getProperty("drover.home"), "released", "0.1.0", "api", "drover-core.jar");
        URL own = Release.class.getProtectionDomain().getCodeSource().getLocation();
        loader = new URLClassLoader(new URL[] {core.toUri().toURL(), own}, ClassLoader.getPlatformClassLoader());
    }

    /** Makes an object of the same class that uses the release. {@code T} must be an interface of the JDK. */
    @SuppressWarnings("unchecked") // It is that very class, from another loader.
    <T> T twinOf(T scene) {
        try {
            return (T) loader.loadClass(scene.getClass().getName())
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("the released core cannot be loaded", failure);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
