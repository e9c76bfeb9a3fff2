/**
 * Reads version 1 of the save format, which release 0.1.0 wrote, and gives the records of version 2. This package is
 * frozen: it uses no class that describes a simulation, and a later change of the format is a further step after it.
 *
 * <p>The names here are those of version 1. A mission is an order with its progress and queue, and an actor is a body
 * that a maneuver steers or a runner.
 */
@NullMarked
package dev.drover.state.internal.v1;

import org.jspecify.annotations.NullMarked;
