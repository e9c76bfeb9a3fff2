/**
 * Routes through the air. The places where a body fits are cut into boxes by a k-d tree, a search finds a chain of
 * boxes, and the way through them is pulled taut.
 */
@NullMarked
package dev.drover.nav.internal.air;

import org.jspecify.annotations.NullMarked;
