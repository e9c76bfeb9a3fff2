package dev.drover.state.internal;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The resume tier: the inner state, such as paths and timers, that lets the same release go on bit for bit. It is
 * written without names, and is only used where its layout is this release's. Otherwise it is rebuilt from the durable
 * tier.
 */
public final class Resume {
    /** Raise this once in each release that changes what the resume tier holds, or what any of it means. */
    public static final int LAYOUT = 3;

    /** Well beyond any coordinate that play leads to, and well short of any whose square overflows. */
    private static final double LARGEST = 1e18;

    private Resume() {}

    /** Reads a number that is far from overflowing. */
    public static double number(StateReader in) {
        return Require.between("a saved number", in.getDouble(), -LARGEST, LARGEST);
    }

    /** Reads a time or a distance, from 0 to infinity. */
    public static double span(StateReader in) {
        return Require.between("a saved span", in.getDouble(), 0, Double.POSITIVE_INFINITY);
    }

    public static Vec2 vec2(StateReader in) {
        return new Vec2(number(in), number(in));
    }

    public static Vec3 vec3(StateReader in) {
        return new Vec3(number(in), number(in), number(in));
    }

    /** Throws unless the ids are exactly the places of the table that are empty. */
    public static void requireFreeIds(IntList ids, List<? extends @Nullable Object> table) {
        int[] sorted = ids.toArray();
        Arrays.sort(sorted);
        require(
                Arrays.equals(
                        sorted,
                        IntStream.range(0, table.size())
                                .filter(id -> table.get(id) == null)
                                .toArray()),
                "the free ids are not those that are unused");
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadStateException(otherwise);
        }
    }
}
