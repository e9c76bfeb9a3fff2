package dev.drover.htn;

import dev.drover.body.AgentId;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A typed name for a value on a blackboard, or in the slots of a step. {@link Keys} declares them. Values must be
 * immutable or stand for an entity of the game, since candidate plans share them.
 */
public sealed class Key<T> permits BoolKey, NumberKey {
    /** A key's index in its set, and its cell in the array that stores values of its sort. */
    record KeyIndex(int index, int cell, boolean isSlot) {}

    final int index;
    final int cell;
    final boolean isSlot;
    final boolean isPrimitive;

    private final String name;
    private final Class<T> type;
    private final @Nullable T initial;
    private final @Nullable Codec<T> codec;
    private final List<T> choices;

    Key(String name, Class<T> type, KeyIndex keyIndex, @Nullable T initial, @Nullable Codec<T> codec, List<T> choices) {
        this.name = name;
        this.type = type;
        this.index = keyIndex.index();
        this.cell = keyIndex.cell();
        this.isSlot = keyIndex.isSlot();
        this.isPrimitive = this instanceof BoolKey || this instanceof NumberKey;
        this.initial = initial;
        this.codec = codec;
        this.choices = choices;
    }

    public final String name() {
        return name;
    }

    public final Class<T> type() {
        return type;
    }

    /** The value on a new blackboard. */
    public final @Nullable T initial() {
        return initial;
    }

    /** The only values that the key takes. Empty if it takes any of its type. */
    public final List<T> choices() {
        return choices;
    }

    /** Holds while the value is not null, false or 0. */
    public final Decorator isSet() {
        return new Condition(name + " is set", state -> state.isSet(this), this);
    }

    public final Decorator isUnset() {
        return new Condition(name + " is unset", state -> !state.isSet(this), this);
    }

    public final Decorator is(T value) {
        return equality(" == ", value, true);
    }

    public final Decorator isNot(T value) {
        return equality(" != ", value, false);
    }

    @Override
    public final String toString() {
        return name;
    }

    Key<T> copyNamed(String copyName, KeyIndex keyIndex) {
        return new Key<>(copyName, type, keyIndex, initial, codec, choices);
    }

    /** How a boolean or a number is stored. 0 for other types. */
    long bitsOf(@Nullable T value) {
        return 0;
    }

    /** How any other value is stored. Null for booleans and numbers. */
    final @Nullable Object refOf(@Nullable T value) {
        if (isPrimitive || value == null) {
            return null;
        }
        if (!type.isInstance(value) || !(choices.isEmpty() || choices.contains(value))) {
            throw new IllegalArgumentException("the key \"" + name + "\" takes "
                    + (choices.isEmpty() ? "a value of type " + type.getSimpleName() : "one of " + choices)
                    + ", but was given "
                    + value);
        }
        return value;
    }

    @Nullable
    T readFrom(WorldState state) {
        return type.cast(state.ref(this));
    }

    final void saveRef(@Nullable Object value, StateWriter out) {
        out.putBoolean(value != null);
        if (value != null) {
            requireCodec().write(type.cast(value), out);
        }
    }

    final @Nullable Object restoreRef(StateReader in) {
        return in.getBoolean() ? requireCodec().read(in) : null;
    }

    /** A value as a person would write it. */
    static String show(@Nullable Object value) {
        if (value instanceof Double number) {
            return Require.text(number);
        }
        return value == null ? "unset" : value instanceof AgentId agent ? "agent " + agent.index() : value.toString();
    }

    private Codec<T> requireCodec() {
        if (codec == null) {
            throw new IllegalStateException(
                    "the key \"" + name + "\" cannot be saved, because it has no codec; declare it with one");
        }
        return codec;
    }

    private Decorator equality(String sign, T value, boolean wanted) {
        long bits = bitsOf(value);
        Object ref = refOf(value);
        return new Condition(
                name + sign + show(value),
                isPrimitive
                        ? state -> (state.bits(this) == bits) == wanted
                        : state -> Objects.equals(state.ref(this), ref) == wanted,
                this);
    }
}
