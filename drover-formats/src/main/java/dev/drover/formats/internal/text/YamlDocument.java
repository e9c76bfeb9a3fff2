package dev.drover.formats.internal.text;

import org.jspecify.annotations.Nullable;

/** What all the values of one YAML file share: the file, and the places that they may name. */
final class YamlDocument {
    final TextFile file;

    /** This is null until a scenario has read its level, and always for other files. */
    @Nullable
    PlaceNames places;

    YamlDocument(TextFile file) {
        this.file = file;
    }
}
