package dev.drover.bench.peers;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Compiles the small C++ programs through which the benchmarks use Recast and Detour. */
final class Drivers {
    private Drivers() {}

    /** It is empty if the compiler or the library is missing. */
    static Optional<Path> compile(String resource) throws InterruptedException {
        try (InputStream source = Objects.requireNonNull(Drivers.class.getResourceAsStream(resource))) {
            Path driver = Files.createTempFile("driver", "");
            driver.toFile().deleteOnExit();
            Process compiler = new ProcessBuilder(
                            "c++",
                            "-O2",
                            "-x",
                            "c++",
                            "-",
                            "-o",
                            driver.toString(),
                            "-lDetourCrowd",
                            "-lDetour",
                            "-lRecast")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (OutputStream input = compiler.getOutputStream()) {
                source.transferTo(input);
            }
            return compiler.waitFor() == 0 ? Optional.of(driver) : Optional.empty();
        } catch (IOException noCompiler) {
            return Optional.empty();
        }
    }
}
