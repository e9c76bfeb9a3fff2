package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The sectors that were built lately, by the hash of their content. Open ground, bodies of like size, a gate that opens
 * again and a rollback all find theirs here, with its costs worked out. A newcomer replaces the one in its slot.
 */
public final class SectorCache {
    private static final int FEWEST_SLOTS = 64;
    private static final int MOST_SLOTS = 1 << 17;

    private final @Nullable Sector[] slots;

    public SectorCache(Terrain terrain) {
        int sectors = Sector.countFor(terrain.width()) * Sector.countFor(terrain.height());
        slots = new Sector[Numbers.clamp(Integer.highestOneBit(16 * sectors), FEWEST_SLOTS, MOST_SLOTS)];
    }

    @Nullable
    Sector find(long contentHash) {
        Sector sector = slots[slotOf(contentHash)];
        return sector != null && sector.contentHash == contentHash ? sector : null;
    }

    Sector keep(Sector sector) {
        slots[slotOf(sector.contentHash)] = sector;
        return sector;
    }

    private int slotOf(long contentHash) {
        return (int) Numbers.mix(contentHash) & (slots.length - 1);
    }
}
