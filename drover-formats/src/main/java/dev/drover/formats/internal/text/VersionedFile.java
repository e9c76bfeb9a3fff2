package dev.drover.formats.internal.text;

import dev.drover.formats.Assets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Opens a scenario or a network file, and checks its version and that it is the kind which is wanted. */
public final class VersionedFile {
    private static final int VERSION = 1;

    private VersionedFile() {}

    /** Reads a file of Drover's own, which has the key "drover" and may have these. */
    public static YamlMap read(Assets assets, String path, String... keys) {
        YamlValue root = Yaml.read(assets, path);
        // The version is checked before the keys, since those of a later version are unknown here.
        YamlValue version = root.entries().get("drover");
        if (version != null && version.number() != VERSION) {
            throw version.error("this Drover reads version " + VERSION + " of the format; write \"drover: " + VERSION
                    + "\", or use a newer Drover");
        }
        boolean isNetwork = root.entries().containsKey("networks");
        if (isNetwork != Arrays.asList(keys).contains("networks")
                && (isNetwork || root.entries().containsKey("map"))) {
            throw root.file()
                    .error(
                            0,
                            isNetwork
                                    ? "this is a network (it has the key \"networks\"), but a scenario is needed here"
                                    : "this is a scenario (it has the key \"map\"), but a network is needed here");
        }
        List<String> known = new ArrayList<>(Arrays.asList(keys));
        known.add(0, "drover");
        YamlMap file = root.map(known.toArray(keys));
        if (version == null) {
            throw root.missing("the line \"drover: " + VERSION + "\"");
        }
        return file;
    }
}
