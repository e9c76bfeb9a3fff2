/** What navigation and the builder of levels need of the world, and games do not. */
@NullMarked
package dev.drover.world.internal;

import org.jspecify.annotations.NullMarked;
