package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Input past a limit must be refused by that limit, and not by running out of memory. So each case has a JVM of its
 * own.
 */
@Tag("slow")
class LimitsTest {
    private static final String SCENE = "drover: 1\nmap: {size: [20, 20]}\nduration: 1\ngroups: ";

    @TempDir
    Path folder;

    static Stream<Arguments> tooMuch() {
        return Stream.of(
                Arguments.of("run", SCENE + "[", "[],", 3_000_000, "more than 1000000 values"),
                Arguments.of("run", SCENE + "[", "1,", 1_100_000, "more than 1000000 values"),
                Arguments.of("run", SCENE, "# ж\n", 8_100_000, "longer than the limit of 32000000"),
                Arguments.of(
                        "run",
                        """
                        drover: 1
                        map: {size: [4000, 4000]}
                        duration: 1
                        kinds: {ant: {radius: 0.4, speed: 1}}
                        groups:
                        - {name: first, kind: ant, count: 1500000, within: [0, 0, 2000, 4000]}
                        """,
                        "- {name: second, kind: ant, count: 600000, within: [2000, 0, 4000, 4000]}\n",
                        1,
                        "at most 2000000 agents"),
                Arguments.of(
                        "map",
                        "type octile\nheight 9000\nwidth 9000\nmap\n",
                        ".".repeat(9000) + "\n",
                        9000,
                        "height must be a whole number from 1 to 8192"),
                Arguments.of(
                        "map",
                        "type octile\nheight 9\nwidth 9\nmap\n",
                        ".........\n",
                        8_000_000,
                        "longer than the limit of 4000162"));
    }

    @ParameterizedTest(name = "{4}")
    @MethodSource("tooMuch")
    void inputPastALimitIsRefusedByNameInASmallHeap(
            String command, String start, String repeated, int times, String reason)
            throws IOException, InterruptedException {
        Path file = Files.writeString(
                folder.resolve(command.equals("map") ? "input.map" : "input.yaml"), start + repeated.repeat(times));
        Process drover = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        command,
                        file.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(drover.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(reason);
        assertThat(drover.waitFor()).isEqualTo(Main.BAD_INPUT);
    }
}
