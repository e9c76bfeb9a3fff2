package dev.drover.nav.internal.air;

import org.jspecify.annotations.Nullable;

/** A node of the k-d tree of the air. Null stands for a part in which the body does not fit. */
sealed interface AirNode permits AirNode.Split, AirBox {
    /** A plane across one axis. A point on the plane belongs to the high side. */
    record Split(
            int axis,
            double at,
            @Nullable AirNode low,
            @Nullable AirNode high) implements AirNode {}
}
