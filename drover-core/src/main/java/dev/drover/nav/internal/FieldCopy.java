package dev.drover.nav.internal;

import java.util.List;

/**
 * The cells of a field as they were on an earlier terrain. A rollback to before the change takes them back, which is far quicker than
 * settling them again.
 *
 * @param terrain that terrain's hash
 * @param settled as {@link Coverage} counts them
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and nobody writes to them.
record FieldCopy(long terrain, List<Tile> tiles, int[] settled) {
    record Tile(int corner, int firstBucket, int[] values) {}
}
