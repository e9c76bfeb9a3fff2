/** The tables that the stages of the crowd share. */
@NullMarked
package dev.drover.crowd.internal.data;

import org.jspecify.annotations.NullMarked;
