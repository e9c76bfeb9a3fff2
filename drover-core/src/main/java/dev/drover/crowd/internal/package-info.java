/** The crowd solver. Not API. {@link dev.drover.crowd.internal.Crowd} tells the story of a tick. */
@NullMarked
package dev.drover.crowd.internal;

import org.jspecify.annotations.NullMarked;
