package dev.drover.formats.internal.level;

import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a {@code cost} or a {@code speed}: one value, or one for each movement class. */
public final class CostReader {
    /** Sets the value for one class. */
    public interface ForClass<T> {
        T apply(T target, String movementClass, double value);
    }

    private final Set<String> classes;

    public CostReader(Set<String> classes) {
        this.classes = classes;
    }

    /**
     * Returns a function that applies the costs. They are tried on the sample, so that one out of range is refused now.
     */
    public <T> UnaryOperator<T> read(YamlValue value, YamlMap.NumberSetting<T> forAll, ForClass<T> forClass, T sample) {
        return read(value, CostReader::cost, forAll, forClass, sample);
    }

    /** The same for the factors of speed of a cell. */
    public UnaryOperator<Cell> readSpeed(YamlValue value) {
        return read(value, YamlValue::number, Cell::withSpeed, Cell::withSpeed, Cell.OPEN);
    }

    private static double cost(YamlValue value) {
        return value.is("blocked") || value.is(".inf") ? Cell.IMPASSABLE : value.number();
    }

    private <T> UnaryOperator<T> read(
            YamlValue value,
            ToDoubleFunction<YamlValue> parse,
            YamlMap.NumberSetting<T> forAll,
            ForClass<T> forClass,
            T sample) {
        Map<String, YamlValue> values = new TreeMap<>(value.isMap() ? value.entries() : Map.of("default", value));
        if (value.isMap()) {
            value.map(Stream.concat(Stream.of("default"), classes.stream()).toArray(String[]::new));
        }
        List<UnaryOperator<T>> settings = new ArrayList<>();
        for (Map.Entry<String, YamlValue> entry : values.entrySet()) {
            double number = parse.applyAsDouble(entry.getValue());
            UnaryOperator<T> setting = target -> entry.getKey().equals("default")
                    ? forAll.apply(target, number)
                    : forClass.apply(target, entry.getKey(), number);
            entry.getValue().checked(() -> setting.apply(sample));
            settings.add(setting);
        }
        return target -> {
            T result = target;
            for (UnaryOperator<T> setting : settings) {
                result = setting.apply(result);
            }
            return result;
        };
    }
}
