/** Sight, hearing and memory, which write an agent's blackboard. */
@NullMarked
package dev.drover.senses;

import org.jspecify.annotations.NullMarked;
