/** Reads the planner's networks, with their keys, nodes, senses and weapons. Not API. */
@NullMarked
package dev.drover.formats.internal.network;

import org.jspecify.annotations.NullMarked;
