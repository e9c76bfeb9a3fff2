package dev.drover.formats.internal.scenario;

import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a {@link Targeting}: that of a kind, or the keys of an order to fight. */
final class TargetingReader {
    static final List<String> KEYS =
            List.of("range", "sight", "needsLine", "leash", "holdsPosition", "ignored", "unnoticed", "priorities");

    /** A trait must be one that some kind has, so that a misspelt one is an error. */
    private final Map<String, String> traits = new TreeMap<>();

    TargetingReader() {
        Stream.of(Targeting.AIR, Targeting.GROUND, Targeting.CLOAKED).forEach(trait -> traits.put(trait, trait));
    }

    /** Notes the traits that a kind lists. */
    void declare(YamlValue names) {
        (names.isList() ? names.list() : List.of(names)).forEach(name -> traits.put(name.text(), name.text()));
    }

    Kind withTraits(Kind kind, YamlValue names) {
        return names.checked(() -> kind.withTraits(traitsIn(names)));
    }

    Targeting read(YamlValue value) {
        return read(value.map(KEYS.toArray(new String[0])));
    }

    /** The entry may have other keys too. */
    Targeting read(YamlMap entry) {
        Targeting targeting = Targeting.DEFAULTS;
        targeting = entry.apply("range", targeting, (base, range) -> base.withRange(range.number(0, 1_000_000_000)));
        targeting = entry.apply("sight", targeting, TargetingReader::withSight);
        targeting = entry.applyBoolean("needsLine", targeting, Targeting::withNeedsLine);
        targeting = entry.applyRate("leash", targeting, Targeting::withLeash);
        targeting = entry.applyBoolean("holdsPosition", targeting, Targeting::withHoldsPosition);
        targeting = entry.apply(
                "ignored", targeting, (base, names) -> names.checked(() -> base.withIgnored(traitsIn(names))));
        targeting = entry.apply(
                "unnoticed", targeting, (base, names) -> names.checked(() -> base.withUnnoticed(traitsIn(names))));
        return entry.apply("priorities", targeting, this::withPriorities);
    }

    private static Targeting withSight(Targeting base, YamlValue sight) {
        if (sight.number(0, 1_000_000_000) == 0) {
            throw sight.mustBe("above 0");
        }
        return base.withSight(sight.number());
    }

    private Targeting withPriorities(Targeting base, YamlValue value) {
        YamlMap byTrait = value.map(traits.keySet().toArray(new String[0]));
        Targeting targeting = base;
        for (String trait : traits.keySet()) {
            targeting = byTrait.applyInt(trait, targeting, (before, priority) -> before.withPriority(trait, priority));
        }
        return targeting;
    }

    private String[] traitsIn(YamlValue names) {
        List<YamlValue> all = names.isList() ? names.list() : List.of(names);
        return all.stream().map(name -> name.pick("trait", traits)).toArray(String[]::new);
    }
}
