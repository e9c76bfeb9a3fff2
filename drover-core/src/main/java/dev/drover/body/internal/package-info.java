/** Bookkeeping that all movers share. Not API. */
@NullMarked
package dev.drover.body.internal;

import org.jspecify.annotations.NullMarked;
