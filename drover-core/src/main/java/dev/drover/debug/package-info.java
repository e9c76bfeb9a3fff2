/** The one interface through which every part of Drover draws itself. */
@NullMarked
package dev.drover.debug;

import org.jspecify.annotations.NullMarked;
