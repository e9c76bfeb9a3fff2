package dev.drover.world.internal;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * A number for each movement class, such as a cell's cost. Nobody may change its map.
 *
 * @param usual the number for every class that has none of its own
 * @param named the others, by the name of the class
 */
public record ClassValues(double usual, SortedMap<String, Double> named) {
    public static final ClassValues ONE = new ClassValues(1, new TreeMap<>());

    public double of(String movementClass) {
        Double own = named.isEmpty() ? null : named.get(movementClass);
        return own == null ? usual : own;
    }

    public ClassValues withUsual(double value) {
        return new ClassValues(value, named);
    }

    public ClassValues with(String movementClass, double value) {
        SortedMap<String, Double> values = new TreeMap<>(named);
        values.put(movementClass, value);
        return new ClassValues(usual, values);
    }

    public double least() {
        return named.values().stream().reduce(usual, Math::min);
    }

    public double most() {
        return named.values().stream().reduce(usual, Math::max);
    }

    /** Gives each class that either names, and whose numbers differ. It may give one twice. */
    public void forEachDifference(ClassValues other, Consumer<String> action) {
        for (String name : named.keySet()) {
            if (of(name) != other.of(name)) {
                action.accept(name);
            }
        }
        for (String name : other.named.keySet()) {
            if (of(name) != other.of(name)) {
                action.accept(name);
            }
        }
    }
}
