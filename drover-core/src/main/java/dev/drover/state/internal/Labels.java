package dev.drover.state.internal;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Says which bytes of a snapshot are what. A label holds up to the next one. */
public final class Labels {
    static final int PART = 0;
    static final int FIELD = 1;
    static final int OWNERS = 2;
    static final int INTS = 3;
    static final int FLOATS = 4;
    static final int DOUBLES = 5;

    /** A field that starts with one 64-bit integer or with one double, whose value a difference can show. */
    static final int INTEGER = 6;

    static final int NUMBER = 7;

    /** A label that only ends the one before it. */
    static final int NOTHING = 8;

    /** For each label: its sort, its offset, and its agent or, for a column, its number of rows. */
    private static final int STRIDE = 3;

    private int[] numbers = {};
    private String[] names = {};
    private int count;

    void add(int sort, String name, int offset, int agentOrRows) {
        if (count == names.length) {
            resize(2 * count + 16);
        }
        numbers[STRIDE * count] = sort;
        numbers[STRIDE * count + 1] = offset;
        numbers[STRIDE * count + 2] = agentOrRows;
        names[count++] = name;
    }

    int count() {
        return count;
    }

    String name(int label) {
        return names[label];
    }

    int sort(int label) {
        return numbers[STRIDE * label];
    }

    int offset(int label) {
        return numbers[STRIDE * label + 1];
    }

    int agent(int label) {
        return numbers[STRIDE * label + 2];
    }

    int rows(int label) {
        return numbers[STRIDE * label + 2];
    }

    /** The bytes of one row; 0 if it is not a column. */
    int width(int label) {
        return switch (sort(label)) {
            case DOUBLES -> Double.BYTES;
            case OWNERS, INTS, FLOATS -> Integer.BYTES;
            default -> 0;
        };
    }

    boolean isField(int label) {
        return sort(label) == FIELD || isOneNumber(label);
    }

    boolean isOneNumber(int label) {
        return sort(label) == INTEGER || sort(label) == NUMBER;
    }

    /** Where each part starts, by its name and in order. */
    public Map<String, Integer> partOffsets() {
        Map<String, Integer> offsets = new LinkedHashMap<>();
        for (int label = 0; label < count; label++) {
            if (sort(label) == PART) {
                offsets.put(name(label), offset(label));
            }
        }
        return offsets;
    }

    void clear() {
        count = 0;
    }

    Labels copy() {
        Labels copy = new Labels();
        copy.numbers = numbers;
        copy.names = names;
        copy.count = count;
        copy.resize(count);
        return copy;
    }

    private void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, STRIDE * capacity);
        names = Arrays.copyOf(names, capacity);
    }
}
