/** Flow fields, single routes and reachability on a terrain. Start at {@link dev.drover.nav.Navigator}. */
@NullMarked
package dev.drover.nav;

import org.jspecify.annotations.NullMarked;
