/** Turns each body's route and neighbours into its wish, or desired velocity. It runs on any thread. */
@NullMarked
package dev.drover.crowd.internal.steering;

import org.jspecify.annotations.NullMarked;
