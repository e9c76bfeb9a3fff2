package dev.drover.formats;

import dev.drover.rail.Rail;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a {@link Level} becomes.
 *
 * @param rail that along which the columns run, if it was read from the side
 */
public record BuiltLevel(Terrain terrain, List<LevelObject> objects, Optional<Rail> rail) {
    public BuiltLevel {
        objects = List.copyOf(objects);
    }

    /** A new list of those with that name or, if there are none, of that type. */
    public List<LevelObject> objects(String name) {
        boolean isName = objects.stream().anyMatch(object -> object.name().equals(name));
        return objects.stream()
                .filter(object -> name.equals(isName ? object.name() : object.type()))
                .collect(Collectors.toList());
    }
}
