/** Collision: the broad phase, the rules of contacts, the solver and the integrator. It runs on any thread. */
@NullMarked
package dev.drover.crowd.internal.solver;

import org.jspecify.annotations.NullMarked;
