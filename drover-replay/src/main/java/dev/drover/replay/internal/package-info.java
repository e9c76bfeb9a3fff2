/** What the replay page shares with the playground and with {@code drover run --explain}. */
@NullMarked
package dev.drover.replay.internal;

import org.jspecify.annotations.NullMarked;
