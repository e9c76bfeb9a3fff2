package dev.drover.internal;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link String#split} and {@link String#format}, which would make a web page a fifth larger. */
public final class Texts {
    private Texts() {}

    /** The parts between the separators, empty ones too. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** The text with as many fillers before it as make it that wide. */
    public static String padded(String text, int width, char filler) {
        return String.valueOf(filler).repeat(Math.max(0, width - text.length())) + text;
    }
}
