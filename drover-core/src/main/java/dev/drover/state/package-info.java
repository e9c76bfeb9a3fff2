/** Snapshots of mutable state, and the seeded random generator. */
@NullMarked
package dev.drover.state;

import org.jspecify.annotations.NullMarked;
