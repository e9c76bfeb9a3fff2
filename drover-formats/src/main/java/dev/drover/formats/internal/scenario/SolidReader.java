package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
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

    /** Reads a solid, and puts it in {@code named} if it has a name. */
    static Solid read(YamlValue value, Map<String, Solid> named, boolean mayMove) {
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

    /** Reads an entry of {@code solids}, which may also move or have health, and adds it to the world. */
    static void place(YamlValue value, Map<String, Solid> named, Simulation simulation, HealthRules health) {
        Solid solid = read(value, named, true);
        YamlValue moves = value.entries().get("moves");
        YamlValue amount = value.entries().get("health");
        if (moves != null) {
            simulation.addPlatform(platform(solid, moves));
        } else {
            simulation.terrain().add(solid);
        }
        if (amount != null) {
            health.add(solid, HealthRules.readHealth(amount));
        }
    }

    private static Platform platform(Solid solid, YamlValue moves) {
        YamlMap entry = moves.map("by", "period", "phase");
        return moves.checked(() -> new Platform(
                solid,
                Coordinates.point(entry.get("by")),
                entry.get("period").number(),
                entry.number("phase", 0, 1, 0)));
    }

    private static Solid box(YamlValue value) {
        YamlMap box = value.map("min", "max");
        Vec3 min = Coordinates.point(box.get("min"));
        Vec3 max = Coordinates.point(box.get("max"));
        return value.checked(() -> Solid.box(min, max));
    }

    private static Solid ramp(YamlValue value) {
        YamlMap ramp = value.map("min", "max", "risesTo");
        Vec3 min = Coordinates.point(ramp.get("min"));
        Vec3 max = Coordinates.point(ramp.get("max"));
        int side = Arrays.asList("+x", "+y", "-x", "-y")
                .indexOf(ramp.get("risesTo").text());
        if (side < 0) {
            throw ramp.get("risesTo").mustBe("+x, -x, +y or -y");
        }
        return value.checked(() -> Solid.ramp(min, max, 90 * side));
    }

    private static Solid pillar(YamlValue value) {
        YamlMap pillar = value.map("at", "radius", "height");
        Vec3 foot = Coordinates.point(pillar.get("at"));
        double radius = pillar.get("radius").number();
        double height = pillar.get("height").number();
        return value.checked(() -> Solid.pillar(foot, radius, height));
    }

    private static Solid prism(YamlValue value) {
        YamlMap prism = value.map("corners", "bottom", "top");
        List<Vec2> corners = new ArrayList<>();
        for (YamlValue corner : prism.get("corners").list()) {
            corners.add(Coordinates.point(corner).xy());
        }
        if (corners.size() > MAX_CORNERS) {
            throw prism.get("corners").mustBe("at most " + MAX_CORNERS + " points");
        }
        double bottom = prism.has("bottom") ? prism.get("bottom").number() : 0;
        double top = prism.get("top").number();
        return value.checked(() -> Solid.prism(corners, bottom, top));
    }
}
