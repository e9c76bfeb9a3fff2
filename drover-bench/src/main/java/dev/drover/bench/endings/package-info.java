/** Scenes drawn at random, and the judge of whether every order in them ends with a true status. */
@NullMarked
package dev.drover.bench.endings;

import org.jspecify.annotations.NullMarked;
