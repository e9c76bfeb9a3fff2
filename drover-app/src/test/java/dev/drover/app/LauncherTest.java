package dev.drover.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void itFindsItsHomeThroughLinksWhereReadlinkHasNoOptions() throws IOException, InterruptedException {
        Path bin = Files.createDirectories(folder.resolve("my tools/drover/bin"));
        script(bin.resolve("drover"), Files.readString(Path.of("drover-app/src/dist/bin/drover")));
        Files.copy(Path.of("scripts/java.sh"), bin.resolve("java.sh"));
        Path path = Files.createDirectories(folder.resolve("path"));
        script(path.resolve("java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        script(
                path.resolve("readlink"),
                "#!/bin/sh\ncase $1 in -*) exit 1 ;; esac\nPATH=${PATH#*:} exec readlink \"$1\"\n");
        Files.createSymbolicLink(path.resolve("near"), Path.of("../my tools/drover/bin/drover"));
        Path link = Files.createSymbolicLink(folder.resolve("far"), path.resolve("near"));

        ProcessBuilder launcher = new ProcessBuilder(link.toString(), "map").redirectErrorStream(true);
        launcher.environment().remove("JAVA_HOME");
        launcher.environment().put("PATH", path + ":" + System.getenv("PATH"));
        Process process = launcher.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .contains("-Ddrover.home=" + bin.getParent().toRealPath(), "map");
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stderr.encoding, cp850, IBM850",
        "Windows 11, stderr.encoding, cp850, IBM850",
        "Windows 11, stderr.encoding, Cp1252, none",
        "Linux, sun.stderr.encoding, ISO-8859-1, none"
    })
    void onlyAConsoleOfWindowsIsWrittenToInItsOwnCodePage(String system, String key, String encoding, String expected) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.name", system, "native.encoding", "Cp1252", key, encoding));

        assertThat(Terminal.consoleCharset("stderr", properties)
                        .map(Charset::name)
                        .orElse("none"))
                .isEqualTo(expected);
    }

    private static void script(Path file, String text) throws IOException {
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    }
}
