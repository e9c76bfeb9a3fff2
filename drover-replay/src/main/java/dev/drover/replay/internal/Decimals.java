package dev.drover.replay.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shortens the long numbers in a text that is meant for people, without making the text false. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d{1,20}(\\.\\d{1,30})?(E-?\\d{1,3})?(?!\\w)");

    /** A number with no more decimals than this was probably typed so, and is left alone. */
    private static final int TYPED_DECIMALS = 5;

    private static final int FEWEST_DIGITS = 3;
    private static final int FEWEST_DECIMALS = 2;
    private static final int DIGITS_OF_A_DOUBLE = 17;

    private Decimals() {}

    /**
     * Rounds each long number to three significant digits, but keeps at least two decimals. A line gets more digits
     * where its numbers would otherwise compare differently, as in "needs fuel >= 1, but fuel is 0.9999999".
     */
    public static String rounded(String text) {
        if (text.indexOf('.') < 0) {
            return text;
        }
        return Stream.of(text.split("\n", -1)).map(Decimals::roundedLine).collect(Collectors.joining("\n"));
    }

    private static String roundedLine(String line) {
        List<BigDecimal> ascending =
                NUMBER.matcher(line).results().map(Decimals::valueOf).sorted().toList();
        for (int digits = FEWEST_DIGITS; digits < DIGITS_OF_A_DOUBLE; digits++) {
            if (keepsOrder(ascending, digits)) {
                return roundedLine(line, digits);
            }
        }
        return line;
    }

    private static String roundedLine(String line, int digits) {
        return NUMBER.matcher(line)
                .replaceAll(number ->
                        isLong(valueOf(number)) ? round(valueOf(number), digits).toString() : number.group());
    }

    private static boolean keepsOrder(List<BigDecimal> ascending, int digits) {
        for (int index = 1; index < ascending.size(); index++) {
            BigDecimal low = ascending.get(index - 1);
            BigDecimal high = ascending.get(index);
            if (low.compareTo(high) != round(low, digits).compareTo(round(high, digits))) {
                return false;
            }
        }
        return true;
    }

    private static BigDecimal round(BigDecimal number, int digits) {
        int wholeDigits = number.precision() - number.scale();
        return isLong(number) ? number.round(new MathContext(Math.max(digits, wholeDigits + FEWEST_DECIMALS))) : number;
    }

    private static boolean isLong(BigDecimal number) {
        return number.scale() > TYPED_DECIMALS;
    }

    private static BigDecimal valueOf(MatchResult number) {
        return new BigDecimal(number.group());
    }
}
