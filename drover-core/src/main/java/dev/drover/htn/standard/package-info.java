/** The standard tasks, decorators and services. They use only the planner's public API, as a game's would. */
@NullMarked
package dev.drover.htn.standard;

import org.jspecify.annotations.NullMarked;
