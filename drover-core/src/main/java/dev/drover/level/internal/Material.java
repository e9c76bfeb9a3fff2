package dev.drover.level.internal;

import dev.drover.internal.Require;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.internal.SpeedFactor;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the properties of a cell or an object mean to Drover. Those that it does not know are the game's. */
public record Material(Map<String, String> properties) {
    private static final String COST = "cost";

    /** Not "speed", which many levels already use for their game's own ends. */
    public static final String SPEED = "groundSpeed";

    private static final String ONLY_FOR = "onlyFor";

    /**
     * A flag with no value is true. It throws {@link IllegalArgumentException} for a value that makes no sense, as the
     * other methods do.
     */
    boolean flag(String name, boolean otherwise) {
        String value = properties.getOrDefault(name, String.valueOf(otherwise)).trim();
        if (!isFalse(value) && !value.matches("(?i)true|yes|1|")) {
            throw new IllegalArgumentException(name + " must be true or false, but is " + '"' + value + '"');
        }
        return !isFalse(value);
    }

    public static boolean isFalse(String value) {
        return value.trim().matches("(?i)false|no|none|0(\\.0*)?");
    }

    /** Combines two materials. The other's values win. */
    Material with(Material other) {
        Map<String, String> all = new TreeMap<>(properties);
        all.putAll(other.properties);
        return new Material(all);
    }

    Material without(String... names) {
        Map<String, String> rest = new TreeMap<>(properties);
        rest.keySet().removeAll(List.of(names));
        return new Material(rest);
    }

    double number(String name, double otherwise) {
        String value = properties.get(name);
        try {
            return value == null ? otherwise : new BigDecimal(value.trim()).doubleValue();
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException(
                    name + " must be a number, such as 2 or 0.5, but is " + '"' + value + '"', notANumber);
        }
    }

    /** Whether any property applies to a cell. */
    boolean paints() {
        return properties.keySet().stream()
                .anyMatch(name -> name.matches("blocked|height|surface|oneWay|onlyFor|(cost|groundSpeed)(\\..+)?"));
    }

    /** The cell with these properties applied. */
    Cell paint(Cell under, Cell wall) {
        boolean blocked = flag("blocked", under.isBlocked());
        Cell cell = blocked == under.isBlocked() ? under : (blocked ? wall : Cell.OPEN).withSurface(under.surface());
        cell = properties.containsKey("height") ? cell.withHeight(number("height", 0)) : cell;
        cell = cell.withSurface(properties.getOrDefault("surface", cell.surface()));
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String name = property.getKey();
            if (name.equals(COST) || name.startsWith(COST + ".")) {
                double cost = property.getValue().equals("blocked") ? Cell.IMPASSABLE : number(name, 1);
                cell = name.equals(COST) ? cell.withCost(cost) : cell.withCost(name.substring(COST.length() + 1), cost);
            } else if (name.equals(SPEED) || name.startsWith(SPEED + ".")) {
                double factor = Require.between(name, number(name, 1), SpeedFactor.LEAST, SpeedFactor.MOST);
                cell = name.equals(SPEED)
                        ? cell.withSpeed(factor)
                        : cell.withSpeed(name.substring(SPEED.length() + 1), factor);
            } else if (name.equals(ONLY_FOR)) {
                cell = withGate(cell, property.getValue().trim());
            }
        }
        return cell;
    }

    private static Cell withGate(Cell cell, String teams) {
        if (teams.equals("everyone")) {
            return cell.forEveryTeam();
        }
        String[] numbers = teams.equals("nobody") ? new String[0] : teams.split(",", -1);
        if (!Arrays.stream(numbers).allMatch(number -> number.trim().matches("[0-9]{1,9}"))) {
            throw new IllegalArgumentException(
                    ONLY_FOR + " must be numbers of teams, such as 1 or 0, 2, or else everyone or nobody, but is " + '"'
                            + teams + '"');
        }
        return cell.onlyFor(Arrays.stream(numbers)
                .map(String::trim)
                .mapToInt(Integer::parseInt)
                .toArray());
    }

    Solid applyTo(Solid solid) {
        return solid.withSurface(surface()).withOneWay(isOneWay());
    }

    String surface() {
        return properties.getOrDefault("surface", "");
    }

    boolean isOneWay() {
        return flag("oneWay", false);
    }
}
