package dev.drover.formats;

import dev.drover.geometry.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of a scenario's level, whose names may stand where the scenario wants points. */
final class NamedPlaces {
    private @Nullable BuiltLevel level;

    void takeFrom(BuiltLevel built) {
        level = built;
    }

    boolean areKnown() {
        return level != null;
    }

    /** At least one. */
    List<LevelObject> all(YamlValue name) throws BadFileException {
        BuiltLevel known = Objects.requireNonNull(level);
        List<LevelObject> found = known.objects(name.text());
        if (found.isEmpty()) {
            Set<String> names = known.objects().stream()
                    .flatMap(object -> Stream.of(object.name(), object.type()))
                    .filter(each -> !each.isEmpty())
                    .collect(Collectors.toCollection(TreeSet::new));
            throw name.error("the level has no object of the name or class " + Messages.quote(name.text()) + "; "
                    + Messages.suggest(name.text(), names));
        }
        return found;
    }

    LevelObject one(YamlValue name) throws BadFileException {
        List<LevelObject> found = all(name);
        if (found.size() > 1) {
            throw name.error("the level has " + found.size() + " objects called " + Messages.quote(name.text())
                    + ", but one is needed here; give it a name of its own");
        }
        return found.get(0);
    }

    /** The points of one line or outline, or the positions of several objects. */
    List<Vec3> route(YamlValue name) throws BadFileException {
        List<LevelObject> found = all(name);
        return found.size() == 1
                ? found.get(0).points()
                : found.stream().map(LevelObject::position).collect(Collectors.toList());
    }
}
