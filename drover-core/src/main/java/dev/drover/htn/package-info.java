/** A hierarchical task network planner and its executor. Start at {@link dev.drover.htn.Brain}. */
@NullMarked
package dev.drover.htn;

import org.jspecify.annotations.NullMarked;
