/** What the replay page shares with the playground. */
@NullMarked
package dev.drover.replay.internal;

import org.jspecify.annotations.NullMarked;
