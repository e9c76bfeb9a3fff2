package dev.drover.formats.internal.scenario;

import dev.drover.formats.BuiltLevel;
import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.PlaceNames;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Messages;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects of a scenario's level, whose names may stand where the scenario wants points. */
final class NamedPlaces implements PlaceNames {
    private final BuiltLevel level;

    NamedPlaces(BuiltLevel level) {
        this.level = level;
    }

    @Override
    public Vec3 position(YamlValue name) {
        return one(name).position();
    }

    @Override
    public Rect bounds(YamlValue name) {
        return one(name).bounds();
    }

    @Override
    public List<Vec3> positions(YamlValue name) {
        return all(name).stream().map(LevelObject::position).collect(Collectors.toList());
    }

    @Override
    public List<Vec3> route(YamlValue name) {
        List<LevelObject> found = all(name);
        return found.size() == 1 ? found.get(0).points() : positions(name);
    }

    /** Returns the objects of that name or class. There must be at least one. */
    private List<LevelObject> all(YamlValue name) {
        List<LevelObject> found = level.objects(name.text());
        if (found.isEmpty()) {
            Set<String> names = level.objects().stream()
                    .flatMap(object -> Stream.of(object.name(), object.type()))
                    .filter(each -> !each.isEmpty())
                    .collect(Collectors.toCollection(TreeSet::new));
            throw name.error("the level has no object of the name or class " + Messages.quote(name.text()) + "; "
                    + Messages.suggest(name.text(), names));
        }
        return found;
    }

    private LevelObject one(YamlValue name) {
        List<LevelObject> found = all(name);
        if (found.size() > 1) {
            throw name.error("the level has " + found.size() + " objects called " + Messages.quote(name.text())
                    + ", but one is needed here; give it a name of its own");
        }
        return found.get(0);
    }
}
