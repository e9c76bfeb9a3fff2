package dev.drover.formats.internal.network;

import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.Distance;
import dev.drover.htn.standard.Focus;
import dev.drover.htn.standard.GuardValue;
import dev.drover.htn.standard.LineOfSight;
import dev.drover.htn.standard.ModifyCost;
import dev.drover.htn.standard.Once;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Services;

/** Registers the standard decorators and services under the names that network files use. */
public final class StandardDecorators {
    private enum Measure {
        SPATIAL,
        PLANAR,
        HEIGHT,
        SIGNED_HEIGHT,
        CAPSULE
    }

    private StandardDecorators() {}

    public static void addTo(NodeTable table) {
        table.decorator("modifyCost", entry -> new ModifyCost(entry.number("scale", 1), entry.number("bias", 0)))
                .decorator("guardValue", entry -> guardValue(entry, entry.key("key")))
                .decorator("cooldown", StandardDecorators::cooldown)
                .decorator(
                        "once",
                        entry -> entry.apply("tag", new Once(), (base, tag) -> base.tagged(tag.text()))
                                .locksAfterAbort(entry.bool("lockAfterAbort", false)))
                .decorator("distance", StandardDecorators::distance)
                .decorator(
                        "lineOfSight",
                        entry -> entry.applyIf(
                                "anyPair", new LineOfSight(from(entry), entry.points("to")), LineOfSight::anyPair))
                .decorator(
                        "focus",
                        entry -> new Focus(entry.key("key"))
                                .tracks(entry.bool("track", true))
                                .restores(entry.bool("restore", true)))
                .service("replan", entry -> Services.replan(StandardTasks.request(entry, true)))
                .service(
                        "replanIfMoved",
                        entry -> Services.replanIfMoved(
                                entry.key("key"), entry.number("tolerance"), StandardTasks.request(entry, false)));
    }

    private static <T> Decorator guardValue(NodeEntry entry, Key<T> key) {
        boolean sets = entry.has("value");
        return new GuardValue<>(key, sets ? KeyValues.valueFor(key, entry.get("value")) : null)
                .setsOnEntry(sets)
                .restoresOnExit(entry.bool("restoreOnExit", true))
                .restoresOnAbort(entry.bool("restoreOnAbort", true));
    }

    private static Decorator cooldown(NodeEntry entry) {
        if (entry.bool("checkOnly", false)) {
            return Cooldown.checkOnly(entry.text("tag"));
        }
        Cooldown cooldown = new Cooldown(entry.number("seconds"), entry.number("deviation", 0));
        return entry.apply("tag", cooldown, (base, tag) -> base.tagged(tag.text()))
                .locksAfterAbort(entry.bool("lockAfterAbort", true));
    }

    private static Decorator distance(NodeEntry entry) {
        Distance distance = new Distance(from(entry), entry.points("to"))
                .measured(
                        switch (entry.choice("measure", Measure.SPATIAL)) {
                            case SPATIAL -> Distance.Measure.SPATIAL;
                            case PLANAR -> Distance.Measure.PLANAR;
                            case HEIGHT -> Distance.Measure.HEIGHT;
                            case SIGNED_HEIGHT -> Distance.Measure.SIGNED_HEIGHT;
                            case CAPSULE -> Distance.Measure.toCapsule(entry.number("radius"), entry.number("height"));
                        });
        if ((entry.has("atLeast") && entry.has("above")) || (entry.has("atMost") && entry.has("below"))) {
            throw entry.source.error("keep one of \"atLeast\" and \"above\", and one of \"atMost\" and \"below\"");
        }
        distance = entry.apply("atLeast", distance, (base, bound) -> base.atLeast(bound.number()));
        distance = entry.apply("above", distance, (base, bound) -> base.above(bound.number()));
        distance = entry.apply("atMost", distance, (base, bound) -> base.atMost(bound.number()));
        distance = entry.apply("below", distance, (base, bound) -> base.below(bound.number()));
        return entry.applyIf("anyPair", distance, Distance::anyPair);
    }

    private static Points from(NodeEntry entry) {
        return entry.has("from") ? entry.points("from") : Points.of(Keys.POSITION);
    }
}
