package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.YamlValue;

/** Counts the parts of a network file with its aliases written out, which can make a small file a huge one. */
final class NodeLimit {
    private static final int MAX_PARTS = 100_000;

    private int parts;

    /** Counts the part and returns it. */
    YamlValue add(YamlValue part) {
        if (++parts > MAX_PARTS) {
            throw part.file()
                    .error(
                            part.line(),
                            "the file has more than " + MAX_PARTS
                                    + " nodes, decorators and writes once its aliases are written out;"
                                    + " share nodes with \"use\"");
        }
        return part;
    }
}
