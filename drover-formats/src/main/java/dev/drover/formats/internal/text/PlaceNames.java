package dev.drover.formats.internal.text;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import java.util.List;

/** Looks up the names that a file may write in place of coordinates. Each method rejects an unknown name. */
public interface PlaceNames {
    /** Returns the position of the only object of that name. */
    Vec3 position(YamlValue name);

    /** Returns the bounds of the only object of that name. */
    Rect bounds(YamlValue name);

    /** Returns the position of every object of that name. */
    List<Vec3> positions(YamlValue name);

    /** Returns the points of one line or outline, or the positions of several objects. */
    List<Vec3> route(YamlValue name);
}
