package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Messages;
import dev.drover.projectile.Weapon;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The entry of one node or sense in a file. It notes which settings are read, so that the rest can be reported as
 * mistakes. The exported {@code NodeSettings} wraps it.
 */
public final class NodeEntry {
    /** Many kinds of node have these settings, so they are never taken for a misspelling of a kind's own. */
    private static final List<String> COMMON =
            List.of("name", "cost", "set", "add", "when", "decorators", "services", "weight");

    private final Keys keys;
    private final NetworkScope scope;
    final YamlValue source;

    private final Map<String, YamlValue> entries;
    private final Set<String> readKeys = new LinkedHashSet<>();

    NodeEntry(YamlValue source, NetworkScope scope) {
        this.source = source;
        this.scope = scope;
        keys = scope.keys();
        this.entries = source.isMap() ? source.entries() : Collections.emptyMap();
    }

    public boolean has(String setting) {
        readKeys.add(setting);
        return entries.containsKey(setting);
    }

    public double number(String setting) {
        return get(setting).number();
    }

    public double number(String setting, double otherwise) {
        return has(setting) ? number(setting) : otherwise;
    }

    public double seconds(String setting, double otherwise) {
        return has(setting) && get(setting).is("forever") ? Double.POSITIVE_INFINITY : number(setting, otherwise);
    }

    public int wholeNumber(String setting, int otherwise) {
        return has(setting) ? (int) get(setting).wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE) : otherwise;
    }

    public boolean bool(String setting, boolean otherwise) {
        return has(setting) ? get(setting).bool() : otherwise;
    }

    public String text(String setting) {
        return get(setting).text();
    }

    public <E extends Enum<E>> E choice(String setting, E otherwise) {
        return has(setting) ? get(setting).constant(setting, otherwise.getDeclaringClass()) : otherwise;
    }

    public Key<?> key(String setting) {
        return KeyValues.find(get(setting), keys);
    }

    public <T> Key<T> key(String setting, Class<T> type) {
        String name = key(setting).name();
        return get(setting).checked(() -> keys.get(name, type));
    }

    public Points points(String setting) {
        return points(get(setting));
    }

    public Weapon weapon(String setting) {
        return get(setting).isMap()
                ? WeaponReader.read(get(setting), Map.of())
                : get(setting).pick("weapon", scope.weapons());
    }

    /** Reads a place. A fixed [x, y] yields a {@code Vec2}, which tells a flyer to keep its height. */
    Points points(YamlValue value) {
        if (value.isList()) {
            Vec3 point = Coordinates.point(value);
            Object place = Coordinates.isPair(value) ? point.xy() : point;
            return (step, index) -> place;
        }
        YamlMap moved = value.isMap() ? value.map("key", "offset") : null;
        Key<?> key = KeyValues.find(moved == null ? value : moved.get("key"), keys);
        Vec3 offset = moved != null && moved.has("offset") ? Coordinates.point(moved.get("offset")) : new Vec3(0, 0, 0);
        return value.checked(() -> offsetFrom(key, offset));
    }

    /** Returns the place at an offset from a key, and notes the key if the offset has a height. */
    Points offsetFrom(Key<?> key, Vec3 offset) {
        if (offset.z() != 0) {
            scope.heightOrigins().add(key.name());
        }
        return Points.of(key, offset);
    }

    /** Reads a place that is shot at, and notes its key, since a shot goes to the very height that the key holds. */
    Points aimedAt(String setting) {
        Points place = points(setting);
        place.keys().forEach(key -> scope.heightOrigins().add(key.name()));
        return place;
    }

    public YamlValue get(String setting) {
        readKeys.add(setting);
        YamlValue value = entries.get(setting);
        if (value == null) {
            rejectTyposOf(Collections.singleton(setting));
            throw source.missing("the key " + Messages.quote(setting));
        }
        return value;
    }

    /** Returns which of these settings is there. Exactly one must be. */
    String oneOf(String... settings) {
        if (Collections.disjoint(entries.keySet(), Arrays.asList(settings))) {
            rejectTyposOf(Arrays.asList(settings));
        }
        return new YamlMap(source, entries).oneOf(settings);
    }

    <T> T apply(String setting, T target, BiFunction<T, YamlValue, T> change) {
        if (!has(setting)) {
            return target;
        }
        return get(setting).checked(() -> change.apply(target, get(setting)));
    }

    /** Applies a setting that is off by default. */
    <T> T applyIf(String setting, T target, UnaryOperator<T> change) {
        return apply(setting, target, (base, value) -> value.bool() ? change.apply(base) : base);
    }

    /** Refuses a setting that is there without the one that it belongs to. */
    void allowOnly(String setting, String partner) {
        has(setting);
        new YamlMap(source, entries).allowOnly(setting, has(partner), partner);
    }

    /** Makes what a map within this entry describes, by the factory that its {@code sort} names. */
    <T> T createPart(YamlValue value, String sort, Map<String, Function<NodeEntry, T>> factories) {
        NodeEntry part = new NodeEntry(value, scope);
        T made = part.create(part.get(sort).pick(sort, factories));
        part.rejectUnread();
        return made;
    }

    <T> T create(Function<NodeEntry, T> factory) {
        return source.checked(() -> factory.apply(this));
    }

    void rejectUnread() {
        if (source.isMap()) {
            source.map(readKeys.toArray(new String[0]));
        }
    }

    private void rejectTyposOf(Collection<String> wanted) {
        for (Map.Entry<String, YamlValue> entry : entries.entrySet()) {
            if (!readKeys.contains(entry.getKey())
                    && !COMMON.contains(entry.getKey())
                    && Messages.nearest(entry.getKey(), wanted) != null) {
                throw source.file()
                        .error(
                                entry.getValue().line(),
                                "unknown key " + Messages.quote(entry.getKey()) + "; "
                                        + Messages.suggest(entry.getKey(), wanted));
            }
        }
    }
}
