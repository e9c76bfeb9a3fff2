package dev.drover.bench;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Times the same program on this JVM and in Chromium, which must be on the PATH. */
final class WebSuite {
    private static final int TURNS = 3;
    private static final double MOST_FOR_WEBASSEMBLY = 1.6;

    private WebSuite() {}

    static void run(Report report) throws IOException, InterruptedException {
        report.heading("The tick of 10,000 in a browser");
        outputOf("./mvnw", "-B", "-q", "install", "-DskipTests", "-pl", "drover-teavm", "-am");
        outputOf("./mvnw", "-B", "-q", "-f", "platforms", "-Pweb", "package");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = "platforms/target/checks.jar" + File.pathSeparator + "platforms/target/lib/drover-core.jar";
        double jvm = Double.POSITIVE_INFINITY;
        double webAssembly = Double.POSITIVE_INFINITY;
        double javaScript = Double.POSITIVE_INFINITY;
        for (int turn = 0; turn < TURNS; turn++) {
            jvm = Math.min(jvm, tickOf(java, "-XX:+UseSerialGC", "-cp", classes, "dev.drover.platforms.TickTiming"));
            webAssembly = Math.min(webAssembly, tickOf("platforms/in-chromium", "wasm", "timing"));
            javaScript = Math.min(javaScript, tickOf("platforms/in-chromium", "js", "timing"));
        }
        report.line("JVM          %.2f ms", jvm);
        report.line(
                "WebAssembly  %.2f ms, %.2f times that %s",
                webAssembly, webAssembly / jvm, report.atMost(webAssembly / jvm, MOST_FOR_WEBASSEMBLY));
        report.line("JavaScript   %.2f ms, %.2f times that", javaScript, javaScript / jvm);
    }

    /** In milliseconds. */
    private static double tickOf(String... command) throws IOException, InterruptedException {
        return Double.parseDouble(outputOf(command));
    }

    private static String outputOf(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(new File(System.getProperty("drover.home")))
                .redirectError(Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(List.of(command) + " has failed:\n" + output);
        }
        return output;
    }
}
