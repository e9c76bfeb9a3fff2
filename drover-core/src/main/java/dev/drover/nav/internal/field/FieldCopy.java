package dev.drover.nav.internal.field;

import java.util.List;

/**
 * The cells of a field as they were on an earlier terrain. A rollback to before the change takes them back, which is
 * far quicker than settling them again.
 *
 * @param terrain that terrain's hash
 * @param settled as {@link SettledArea} counts them
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, and nobody writes to them.
public record FieldCopy(long terrain, List<TileCopy> tiles, int[] settled) {
    record TileCopy(int corner, int firstBucket, int[] values) {}
}
