/** The building blocks of the save format: named records, sections, labels and shared objects. */
@NullMarked
package dev.drover.state.internal;

import org.jspecify.annotations.NullMarked;
