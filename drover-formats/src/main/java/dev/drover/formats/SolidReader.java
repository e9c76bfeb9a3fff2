package dev.drover.formats;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.world.Mask;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Reads one solid of a scenario. */
final class SolidReader {
    private static final int MAX_CORNERS = 256;

    private SolidReader() {}

    /** A solid that has a name is also put in {@code named}. */
    static Solid read(YamlValue value, Map<String, Solid> named, boolean mayMove) throws BadFileException {
        YamlMap entry = value.map(
                "box", "ramp", "pillar", "prism", "heading", "surface", "blocks", "oneWay", "name", "moves", "health");
        entry.allowOnly("health", mayMove && !entry.has("moves"), "solids");
        entry.allowOnly("moves", mayMove, "solids");
        String shape = entry.oneOf("box", "ramp", "pillar", "prism");
        Solid solid = switch (shape) {
            case "box" -> box(entry.get(shape));
            case "ramp" -> ramp(entry.get(shape));
            case "pillar" -> pillar(entry.get(shape));
            default -> prism(entry.get(shape));
        };
        solid = entry.applyNumber("heading", solid, Solid::rotated);
        solid = entry.apply("surface", solid, (base, surface) -> base.withSurface(surface.text()));
        solid = entry.apply(
                "blocks",
                solid,
                (base, masks) ->
                        base.blocking(masks.constants("mask", Mask.class).toArray(new Mask[0])));
        solid = entry.applyBoolean("oneWay", solid, Solid::withOneWay);
        if (entry.has("name")
                && !entry.has("moves")
                && named.put(entry.get("name").text(), solid) != null) {
            throw entry.get("name").error("two solids have this name; rename one");
        }
        return solid;
    }

    static Platform platform(Solid solid, YamlValue moves) throws BadFileException {
        YamlMap entry = moves.map("by", "period", "phase");
        return moves.checked(() -> new Platform(
                solid, entry.get("by").point(), entry.get("period").number(), entry.number("phase", 0, 1, 0)));
    }

    private static Solid box(YamlValue value) throws BadFileException {
        YamlMap box = value.map("min", "max");
        Vec3 min = box.get("min").point();
        Vec3 max = box.get("max").point();
        return value.checked(() -> Solid.box(min, max));
    }

    private static Solid ramp(YamlValue value) throws BadFileException {
        YamlMap ramp = value.map("min", "max", "risesTo");
        Vec3 min = ramp.get("min").point();
        Vec3 max = ramp.get("max").point();
        int side = Arrays.asList("+x", "+y", "-x", "-y")
                .indexOf(ramp.get("risesTo").text());
        if (side < 0) {
            throw ramp.get("risesTo").mustBe("+x, -x, +y or -y");
        }
        return value.checked(() -> Solid.ramp(min, max, 90 * side));
    }

    private static Solid pillar(YamlValue value) throws BadFileException {
        YamlMap pillar = value.map("at", "radius", "height");
        Vec3 foot = pillar.get("at").point();
        double radius = pillar.get("radius").number();
        double height = pillar.get("height").number();
        return value.checked(() -> Solid.pillar(foot, radius, height));
    }

    private static Solid prism(YamlValue value) throws BadFileException {
        YamlMap prism = value.map("corners", "bottom", "top");
        List<Vec2> corners = new ArrayList<>();
        for (YamlValue corner : prism.get("corners").list()) {
            corners.add(corner.point().xy());
        }
        if (corners.size() > MAX_CORNERS) {
            throw prism.get("corners").mustBe("at most " + MAX_CORNERS + " points");
        }
        double bottom = prism.has("bottom") ? prism.get("bottom").number() : 0;
        double top = prism.get("top").number();
        return value.checked(() -> Solid.prism(corners, bottom, top));
    }
}
