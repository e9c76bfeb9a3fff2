package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.Points;
import dev.drover.tasks.Spots;
import java.util.List;

/** Reads the settings of a query with {@code scorer: spots}. */
final class SpotsReader {
    private SpotsReader() {}

    static Spots read(NodeEntry entry, NodeTable table) {
        Spots spots = entry.has("places")
                ? Spots.of(Coordinates.points(entry.get("places")))
                : Spots.around(
                        entry.has("around") ? entry.points("around") : Points.of(Keys.POSITION),
                        entry.number("radius"),
                        entry.number("spacing", 0));
        spots = entry.applyIf("everyStorey", spots, Spots::onEveryStorey);
        List.of("angle", "above").forEach(setting -> entry.allowOnly(setting, "target"));
        spots = entry.has("target") ? withTarget(spots, entry) : spots;
        entry.allowOnly("avoidWeight", "avoid");
        spots = entry.apply(
                "avoid",
                spots,
                (base, layer) -> base.avoiding(layer.text(), entry.number("avoidWeight", BodyNodes.CAUTION)));
        for (YamlValue criterion : entry.has("criteria") ? entry.get("criteria").list() : List.<YamlValue>of()) {
            spots = spots.scoring(entry.createPart(criterion, "criterion", table.criteria));
        }
        entry.allowOnly("capacity", "unclaimed");
        spots = entry.apply(
                "unclaimed", spots, (base, thing) -> base.unclaimed(thing.text(), entry.wholeNumber("capacity", 1)));
        spots = entry.apply("inSightOf", spots, (base, watcher) -> base.inSightOf(entry.points(watcher)));
        spots = entry.apply("hiddenFrom", spots, (base, watcher) -> base.hiddenFrom(entry.points(watcher)));
        spots = entry.apply("coverFrom", spots, (base, threat) -> base.coverFrom(entry.points(threat)));
        return spots.pathWeight(entry.number("pathWeight", 1));
    }

    private static Spots withTarget(Spots plain, NodeEntry entry) {
        Points target = entry.points("target");
        Spots spots = plain.between(
                        target, entry.number("atLeast", 0), entry.number("atMost", Double.POSITIVE_INFINITY))
                .near(target, entry.number("targetWeight", 0));
        entry.allowOnly("front", "angle");
        spots = entry.apply("angle", spots, (base, angles) -> {
            double[] bounds = angles.numbers("[least, most] in degrees", 2, 2);
            return entry.has("front")
                    ? base.atAngle(target, entry.points("front"), bounds[0], bounds[1])
                    : base.atAngle(target, bounds[0], bounds[1]);
        });
        return entry.apply("above", spots, (base, heights) -> {
            double[] bounds = heights.numbers("[least, most]", 2, 2);
            return base.above(target, bounds[0], bounds[1]);
        });
    }
}
