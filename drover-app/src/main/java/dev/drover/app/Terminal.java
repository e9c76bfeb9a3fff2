package dev.drover.app;

import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;

/** Tells whether a person reads the output, and how their terminal takes text. */
final class Terminal {
    private Terminal() {}

    /** Tells whether standard error is a terminal. The JDK cannot tell on Unix, so there the launcher does. */
    static boolean isOnStandardError() {
        return Boolean.getBoolean("drover.terminal")
                || consoleCharset("stderr", System.getProperties()).isPresent();
    }

    /** Writes UTF-8, except to a console of Windows, which shows only its own code page. */
    static PrintWriter writer(PrintStream stream, String name) {
        return new PrintWriter(new OutputStreamWriter(
                stream, consoleCharset(name, System.getProperties()).orElse(StandardCharsets.UTF_8)));
    }

    /**
     * Returns the code page of a stream that goes to a console of Windows. Up to Java 18 only such a stream has an
     * encoding, and from Java 19 any other has the native one.
     */
    static Optional<Charset> consoleCharset(String stream, Properties system) {
        return Optional.ofNullable(system.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(system.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equals(system.getProperty("native.encoding"))))
                .filter(name -> system.getProperty("os.name", "").startsWith("Windows") && Charset.isSupported(name))
                .map(Charset::forName);
    }
}
