package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.level.CostReader;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the {@code links} of a scenario, and remembers those that have names. */
final class LinkReader {
    private final Terrain terrain;
    private final CostReader costs;
    private final Map<String, Link> named = new LinkedHashMap<>();

    LinkReader(Terrain terrain, CostReader costs) {
        this.terrain = terrain;
        this.costs = costs;
    }

    Link read(YamlValue value) {
        YamlMap entry = value.map("from", "to", "oneWay", "cost", "seconds", "name");
        Link link = between(entry.get("from"), entry.get("to"));
        link = entry.applyBoolean("oneWay", link, Link::withOneWay);
        link = entry.applyNumber("seconds", link, Link::withSeconds);
        link = entry.apply(
                "cost",
                link,
                (base, cost) ->
                        costs.read(cost, Link::withCost, Link::withCost, base).apply(base));
        link = entry.apply("name", link, (base, name) -> base.withName(name.text()));
        if (entry.has("name") && named.put(link.name(), link) != null) {
            throw entry.get("name").error("two links have this name; rename one");
        }
        return link;
    }

    Link named(YamlValue name) {
        return name.pick("link named", named);
    }

    /** A link between two cells, unless an end is given a height, which then chooses its floor. */
    private Link between(YamlValue from, YamlValue to) {
        Vec3 start = Coordinates.pointOn(from, terrain);
        Vec3 end = Coordinates.pointOn(to, terrain);
        if (terrain.hasGround() && start.z() == 0 && end.z() == 0) {
            return to.checked(() -> Link.between(column(start), row(start), column(end), row(end)));
        }
        return to.checked(() -> Link.between(Coordinates.footOn(from, terrain), Coordinates.footOn(to, terrain)));
    }

    private int column(Vec3 point) {
        return Math.min(terrain.width() - 1, (int) (point.x() / terrain.cellSize()));
    }

    private int row(Vec3 point) {
        return Math.min(terrain.height() - 1, (int) (point.y() / terrain.cellSize()));
    }
}
