/** The machinery behind navigation, shared with the crowd. Not API. */
@NullMarked
package dev.drover.nav.internal;

import org.jspecify.annotations.NullMarked;
