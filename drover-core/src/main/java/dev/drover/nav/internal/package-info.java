/** The owner of navigation, and the class that answers questions about it. */
@NullMarked
package dev.drover.nav.internal;

import org.jspecify.annotations.NullMarked;
