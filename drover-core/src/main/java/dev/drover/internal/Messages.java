package dev.drover.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds the parts that error messages share. */
public final class Messages {
    private static final int MAX_QUOTE_LENGTH = 60;
    private static final int MAX_LISTED = 60;

    private Messages() {}

    /** Quotes a text, cuts it short if it is long, and spells out invisible characters. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("\"");
        for (int index = 0; index < Math.min(text.length(), MAX_QUOTE_LENGTH); index++) {
            char letter = text.charAt(index);
            boolean invisible = Character.isISOControl(letter)
                    || Character.getType(letter) == Character.FORMAT
                    || (Character.isSpaceChar(letter) && letter != ' ');
            shown.append(invisible ? escaped(letter) : String.valueOf(letter));
        }
        return shown + (text.length() > MAX_QUOTE_LENGTH ? "...\"" : "\"");
    }

    /** Turns a name such as "KEEP_SIDE" into "keepSide". */
    public static String camelCase(String constant) {
        StringBuilder word = new StringBuilder();
        for (String part : Texts.split(constant, '_')) {
            int capitals = word.length() == 0 ? 0 : Math.min(1, part.length());
            word.append(part, 0, capitals).append(part.substring(capitals).toLowerCase(Locale.ROOT));
        }
        return word.toString();
    }

    /** Suggests the nearest known name if the given one looks like a misspelling of it, and otherwise lists them. */
    public static String suggest(String given, Collection<String> known) {
        String nearest = nearest(given, known);
        if (nearest != null) {
            return "did you mean " + quote(nearest) + "?";
        }
        List<String> shown = new ArrayList<>(known).subList(0, Math.min(known.size(), MAX_LISTED));
        return known.isEmpty()
                ? "none is defined"
                : "use one of: " + String.join(", ", shown) + (shown.size() < known.size() ? ", ..." : "");
    }

    /** Returns the known name that the given one is likely to be a misspelling of, or null. */
    public static @Nullable String nearest(String given, Collection<String> known) {
        String nearest = null;
        int min = Math.max(2, Math.min(given.length(), MAX_QUOTE_LENGTH) / 3) + 1;
        for (String name : known) {
            int edits = Math.abs(name.length() - given.length()) >= min
                    ? min
                    : editDistance(given.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
            if (edits < min) {
                min = edits;
                nearest = name;
            }
        }
        return nearest;
    }

    /** Returns the Levenshtein distance. */
    private static int editDistance(String one, String other) {
        int[] row = new int[other.length() + 1];
        for (int index = 0; index < row.length; index++) {
            row[index] = index;
        }
        for (int from = 0; from < one.length(); from++) {
            int diagonal = row[0]++;
            for (int to = 0; to < other.length(); to++) {
                int replaced = diagonal + (one.charAt(from) == other.charAt(to) ? 0 : 1);
                diagonal = row[to + 1];
                row[to + 1] = Math.min(replaced, Math.min(row[to], diagonal) + 1);
            }
        }
        return row[other.length()];
    }

    /** As a Java or JSON string would spell it. */
    private static String escaped(char letter) {
        return "\\u" + Texts.padded(Integer.toHexString(letter).toUpperCase(Locale.ROOT), 4, '0');
    }
}
