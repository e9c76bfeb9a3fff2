/** Hands out routes and changes statuses. It runs on the calling thread, since it touches what bodies share. */
@NullMarked
package dev.drover.crowd.internal.routing;

import org.jspecify.annotations.NullMarked;
