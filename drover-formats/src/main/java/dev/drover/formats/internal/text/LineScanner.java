package dev.drover.formats.internal.text;

import dev.drover.internal.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Goes through the lines of a text file that are not blank, without the spaces round them. */
public final class LineScanner {
    private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(?:\r*+\n|\r|\\z)");

    private final TextFile file;
    private final Matcher matcher;
    private String text = "";
    private int number;

    public LineScanner(TextFile file) {
        this.file = file;
        matcher = LINE.matcher(file.text());
    }

    public boolean next() {
        text = "";
        while (text.isEmpty() && matcher.find() && matcher.start() < file.text().length()) {
            number++;
            text = matcher.group(1).trim();
        }
        return !text.isEmpty();
    }

    public String text() {
        return text;
    }

    public String[] words() {
        return text.split("\\s+", 1000);
    }

    /** Returns the number of the present line, from 1. */
    public int number() {
        return number;
    }

    public int number(String name, String word, int min, int max) {
        double value = word.matches("[0-9]{1,12}(\\.0*)?") ? Double.parseDouble(word) : -1;
        if (value < min || value > max) {
            throw error(
                    name + " must be a whole number from " + min + " to " + max + ", but is " + Messages.quote(word));
        }
        return (int) value;
    }

    public ReadException error(String problem) {
        return file.error(number, problem);
    }
}
