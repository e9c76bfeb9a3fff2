package dev.drover.formats;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.Points;
import dev.drover.projectile.Weapon;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The entry of one task, decorator or service in a file. A setting that nobody asks for is reported as a mistake. */
public final class NodeSettings {
    final Keys keys;
    private final NetworkScope scope;
    final YamlValue whole;

    private final Map<String, YamlValue> entries;
    private final Set<String> readKeys = new LinkedHashSet<>();

    NodeSettings(YamlValue whole, NetworkScope scope) throws BadFileException {
        this.whole = whole;
        this.scope = scope;
        keys = scope.keys();
        this.entries = whole.isMap() ? whole.entries() : Collections.emptyMap();
    }

    public boolean has(String setting) {
        readKeys.add(setting);
        return entries.containsKey(setting);
    }

    public double number(String setting) throws BadFileException {
        return get(setting).number();
    }

    public double number(String setting, double otherwise) throws BadFileException {
        return has(setting) ? number(setting) : otherwise;
    }

    /** A number, or {@code forever} for infinity. */
    public double seconds(String setting, double otherwise) throws BadFileException {
        return has(setting) && get(setting).is("forever") ? Double.POSITIVE_INFINITY : number(setting, otherwise);
    }

    public int wholeNumber(String setting, int otherwise) throws BadFileException {
        return has(setting) ? (int) get(setting).wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE) : otherwise;
    }

    public boolean truth(String setting, boolean otherwise) throws BadFileException {
        return has(setting) ? get(setting).bool() : otherwise;
    }

    public String text(String setting) throws BadFileException {
        return get(setting).text();
    }

    /** A constant that is written in camel case: {@code pathLength} for {@code PATH_LENGTH}. */
    public <E extends Enum<E>> E choice(String setting, E otherwise) throws BadFileException {
        return has(setting) ? get(setting).constant(setting, otherwise.getDeclaringClass()) : otherwise;
    }

    /** [x, y] or [x, y, z]. */
    public Vec3 point(String setting) throws BadFileException {
        return get(setting).point();
    }

    /** The key of the blackboard that the setting names. */
    public Key<?> key(String setting) throws BadFileException {
        return KeyReader.find(get(setting), keys);
    }

    public <T> Key<T> key(String setting, Class<T> type) throws BadFileException {
        String name = key(setting).name();
        return get(setting).checked(() -> keys.get(name, type));
    }

    /** A key that holds a place, a fixed point, or {@code {key: NAME, offset: [x, y, z]}}. */
    public Points points(String setting) throws BadFileException {
        return points(get(setting));
    }

    /** One of the file's {@code weapons} by its name, or one that is written out. */
    public Weapon weapon(String setting) throws BadFileException {
        return get(setting).isMap()
                ? WeaponReader.read(get(setting), Map.of())
                : get(setting).pick("weapon", scope.weapons());
    }

    Points points(YamlValue value) throws BadFileException {
        if (value.isList()) {
            return Points.at(value.point());
        }
        YamlMap moved = value.isMap() ? value.map("key", "offset") : null;
        Key<?> key = KeyReader.find(moved == null ? value : moved.get("key"), keys);
        Vec3 offset = moved != null && moved.has("offset") ? moved.get("offset").point() : new Vec3(0, 0, 0);
        return value.checked(() -> Points.of(key, offset));
    }

    YamlValue get(String setting) throws BadFileException {
        readKeys.add(setting);
        YamlValue value = entries.get(setting);
        if (value == null) {
            rejectTyposOf(Collections.singleton(setting));
            throw whole.missing("the key " + Messages.quote(setting));
        }
        return value;
    }

    /** Which of these settings is there. Exactly one must be. */
    String oneOf(String... settings) throws BadFileException {
        if (Collections.disjoint(entries.keySet(), Arrays.asList(settings))) {
            rejectTyposOf(Arrays.asList(settings));
        }
        return new YamlMap(whole, entries).oneOf(settings);
    }

    <T> T apply(String setting, T target, YamlMap.Setting<T> change) throws BadFileException {
        if (!has(setting)) {
            return target;
        }
        return get(setting).checked(() -> change.apply(target, get(setting)));
    }

    /** Applies a setting that is off by default. */
    <T> T applyIf(String setting, T target, UnaryOperator<T> change) throws BadFileException {
        return apply(setting, target, (base, value) -> value.bool() ? change.apply(base) : base);
    }

    <T> T create(NodeRegistry.Factory<T> factory) throws BadFileException {
        return whole.checked(() -> factory.create(this));
    }

    void rejectUnread() throws BadFileException {
        if (whole.isMap()) {
            whole.map(readKeys.toArray(new String[0]));
        }
    }

    private void rejectTyposOf(Collection<String> wanted) throws BadFileException {
        for (Map.Entry<String, YamlValue> entry : entries.entrySet()) {
            if (!readKeys.contains(entry.getKey())
                    && !NodeReader.COMMON.contains(entry.getKey())
                    && Messages.nearest(entry.getKey(), wanted) != null) {
                throw whole.file()
                        .error(
                                entry.getValue().line(),
                                "unknown key " + Messages.quote(entry.getKey()) + "; "
                                        + Messages.suggest(entry.getKey(), wanted));
            }
        }
    }
}
