package dev.drover.teavm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The byte order that a typed array would have at a buffer's position, or null if none can start there. Only code that
 * the plugin has rewritten calls it.
 */
public final class TypedArrayOrder {
    private TypedArrayOrder() {}

    public static @Nullable ByteOrder orderOfFourByteArray(ByteBuffer buffer) {
        return orderAt(buffer, Integer.BYTES);
    }

    public static @Nullable ByteOrder orderOfEightByteArray(ByteBuffer buffer) {
        return orderAt(buffer, Long.BYTES);
    }

    /** A direct buffer keeps its typed array, which WebGL needs. */
    private static @Nullable ByteOrder orderAt(ByteBuffer buffer, int width) {
        boolean isUnaligned = buffer.hasArray() && (buffer.arrayOffset() + buffer.position()) % width != 0;
        return isUnaligned ? null : ByteOrder.nativeOrder();
    }
}
