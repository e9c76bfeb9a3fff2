/** What the planner and its standard nodes share. Not API. */
@NullMarked
package dev.drover.htn.internal;

import org.jspecify.annotations.NullMarked;
