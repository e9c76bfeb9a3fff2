/** The crowd as the simulation sees it: its commands, edits and poses, and the order of its stages. */
@NullMarked
package dev.drover.crowd.internal;

import org.jspecify.annotations.NullMarked;
