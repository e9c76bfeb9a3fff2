/** The standard tasks, decorators and services. They are written on the planner's public API alone, as a game's own would be. */
@NullMarked
package dev.drover.htn.standard;

import org.jspecify.annotations.NullMarked;
