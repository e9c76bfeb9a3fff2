/** Reads scenarios, and keeps the agents, timetable and health of one that runs. Not API. */
@NullMarked
package dev.drover.formats.internal.scenario;

import org.jspecify.annotations.NullMarked;
