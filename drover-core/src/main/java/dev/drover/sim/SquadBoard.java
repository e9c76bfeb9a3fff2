package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.sim.internal.agents.Clock;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The values that a squad shares, by the names of their keys. The game may read and write them too. */
public final class SquadBoard {
    private static final List<Class<?>> TYPES =
            List.of(Boolean.class, Integer.class, Double.class, String.class, Vec2.class, Vec3.class, AgentId.class);

    /** A time by the simulation's clock, and the seconds for which the witness remembers it. */
    private record LastSighting(double at, double seconds) {}

    /** A key that was cleared is here with no value. One that nobody has written is not. */
    private final SortedMap<String, Optional<Object>> values = new TreeMap<>();

    /** By the name of the key that holds what was seen. */
    private final SortedMap<String, LastSighting> sightings = new TreeMap<>();

    SquadBoard() {}

    /** The key's first value until somebody has written it. */
    public <T> @Nullable T get(Key<T> key) {
        Optional<Object> value = values.get(key.name());
        if (value == null || (value.isPresent() && !fits(key, value.get()))) {
            return key.initial();
        }
        return key.type().cast(value.orElse(null));
    }

    /** Null clears it. */
    public <T> void set(Key<T> key, @Nullable T value) {
        requireShareable(key);
        if (value instanceof Double number) {
            Require.finite(key.name(), number);
        }
        values.put(key.name(), Optional.ofNullable(value));
    }

    /** Notes that a member has seen what the key stands for, and will remember that for so many seconds. */
    void noteSighting(Key<?> key, double now, double seconds) {
        sightings.put(key.name(), new LastSighting(now, seconds));
    }

    /** How fresh the squad's last sighting for the key is, from 1 down to 0. It is NaN if there has been none. */
    double certaintyOf(Key<?> key, double now) {
        LastSighting last = sightings.get(key.name());
        return last == null ? Double.NaN : Numbers.clamp(1 - (now - last.at() + Clock.ROUNDING) / last.seconds(), 0, 1);
    }

    boolean isEmpty() {
        return values.isEmpty() && sightings.isEmpty();
    }

    void clear() {
        values.clear();
        sightings.clear();
    }

    boolean has(Key<?> key) {
        return values.containsKey(key.name());
    }

    static void requireShareable(Key<?> key) {
        if (!TYPES.contains(key.type()) || key.equals(Keys.POSITION)) {
            throw new IllegalArgumentException(
                    "the key \"" + key
                            + "\" cannot be shared: it must not be the position, and must hold a truth, a number, text, a point or an agent");
        }
    }

    void save(StateWriter out) {
        out.putList(values.entrySet(), (entry, same) -> {
            out.putString(entry.getKey());
            saveValue(entry.getValue().orElse(null), out);
        });
        out.putList(sightings.entrySet(), (entry, same) -> {
            out.putString(entry.getKey());
            out.putEach(entry.getValue().at(), entry.getValue().seconds());
        });
    }

    void restore(StateReader in) {
        clear();
        for (int left = in.getInt(); left > 0; left--) {
            values.put(in.getString(), Optional.ofNullable(readValue(in)));
        }
        // Version 1 has no sightings.
        for (int left = in.source().version() == 1 ? 0 : in.getInt(); left > 0; left--) {
            sightings.put(
                    in.getString(),
                    new LastSighting(
                            Require.finite("the time of a sighting", in.getDouble()),
                            Require.positive("the seconds of a memory", in.getDouble())));
        }
    }

    static void saveValue(@Nullable Object value, StateWriter out) {
        out.putInt(value == null ? -1 : TYPES.indexOf(value.getClass()));
        if (value instanceof Boolean truth) {
            out.putBoolean(truth);
        } else if (value instanceof Number number) {
            out.putDouble(number.doubleValue());
        } else if (value instanceof String text) {
            out.putString(text);
        } else if (value instanceof Vec2 point) {
            out.putVec2(point);
        } else if (value instanceof Vec3 point) {
            out.putVec3(point);
        } else if (value instanceof AgentId agent) {
            agent.save(out);
        }
    }

    static @Nullable Object readValue(StateReader in) {
        return switch (in.getInt()) {
            case 0 -> in.getBoolean();
            case 1 -> Integer.valueOf((int) in.getDouble());
            case 2 -> Double.valueOf(in.getDouble());
            case 3 -> in.getString();
            case 4 -> in.getVec2();
            case 5 -> in.getVec3();
            case 6 -> AgentId.read(in);
            default -> null;
        };
    }

    /** Two roles may give one name to keys that differ. */
    private static boolean fits(Key<?> key, Object value) {
        return key.type().isInstance(value)
                && (key.choices().isEmpty() || key.choices().contains(value));
    }
}
