package dev.drover.formats;

import dev.drover.rail.Rail;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The terrain and the objects that a {@link Level} becomes.
 *
 * @param rail the rail along which the columns run, if the level was read from the side
 */
public record BuiltLevel(Terrain terrain, List<LevelObject> objects, Optional<Rail> rail) {
    public BuiltLevel {
        objects = List.copyOf(objects);
    }

    /** Returns a new list of the objects with that name or, if there are none, of that type. */
    public List<LevelObject> objects(String name) {
        boolean isName = objects.stream().anyMatch(object -> object.name().equals(name));
        return objects.stream()
                .filter(object -> name.equals(isName ? object.name() : object.type()))
                .collect(Collectors.toList());
    }
}
