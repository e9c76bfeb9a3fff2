package dev.drover.formats.internal.level;

import dev.drover.formats.LevelObject;
import dev.drover.geometry.Vec2;
import java.util.List;

/** An object of Tiled or an entity of LDtk, in pixels. */
public record LevelShape(
        String name, String type, String layer, LevelObject.Form form, List<Vec2> points, LevelProperties properties) {}
