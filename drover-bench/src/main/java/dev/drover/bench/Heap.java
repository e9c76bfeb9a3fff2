package dev.drover.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;

/** Measures memory. */
final class Heap {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Heap() {}

    /** In bytes. */
    static long inUse() {
        // A full collection may leave dead objects at the bottom of the heap, but not several times running.
        for (int round = 0; round < 5; round++) {
            ManagementFactory.getMemoryMXBean().gc();
        }
        // As the collection left it. The present usage would count this thread's whole allocation buffer, which is
        // megabytes.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** The bytes that this thread has allocated so far. */
    static long allocated() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
