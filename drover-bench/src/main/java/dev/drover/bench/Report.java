package dev.drover.bench;

import java.math.BigDecimal;
import java.util.Locale;

/** Prints figures, and judges them against their targets. */
final class Report {
    private int misses;

    void heading(String title) {
        line("%n%s", title);
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
    void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values).stripTrailing());
    }

    String atLeast(double value, double target) {
        return verdict(value >= target, "at least", target);
    }

    String atMost(double value, double target) {
        return verdict(value <= target, "at most", target);
    }

    int misses() {
        return misses;
    }

    private String verdict(boolean met, String bound, double target) {
        misses += met ? 0 : 1;
        return "(" + bound + " "
                + BigDecimal.valueOf(target).stripTrailingZeros().toPlainString() + ": " + (met ? "met" : "MISSED")
                + ")";
    }
}
