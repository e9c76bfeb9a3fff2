package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.PlaceNames;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The place of one agent in a group's {@code at}.
 *
 * @param source the item of the list, which is coordinates or a name
 * @param resolved the position of one of the objects that the name stands for, or null if the item is no name
 */
record SpawnPoint(YamlValue source, @Nullable Vec3 resolved) {
    /** Reads a list of points and names, or a single name. A name stands for every object that has it. */
    static List<SpawnPoint> readAll(YamlValue at) {
        List<SpawnPoint> points = new ArrayList<>();
        for (YamlValue item : at.places() != null ? List.of(at) : at.list()) {
            PlaceNames places = item.places();
            if (places == null) {
                points.add(new SpawnPoint(item, null));
            } else {
                places.positions(item).forEach(position -> points.add(new SpawnPoint(item, position)));
            }
        }
        return points;
    }

    boolean hasHeight() {
        return resolved == null ? !Coordinates.isPair(source) : resolved.z() != 0;
    }

    boolean isPoint() {
        return resolved != null || source.isList();
    }

    /** Applies an action to the position. If that is off the map, or the action rejects it, the error shows it. */
    <T> T use(Terrain map, Function<Vec3, T> action) {
        if (resolved == null) {
            return source.checked(() -> action.apply(Coordinates.pointOn(source, map)));
        }
        try {
            return action.apply(Coordinates.requireOn(map, resolved));
        } catch (IllegalArgumentException refused) {
            throw source.error(
                    List.of(resolved.x(), resolved.y(), resolved.z()).toString(), String.valueOf(refused.getMessage()));
        }
    }
}
