/** What all moving things share: ids, kinds and statuses. */
@NullMarked
package dev.drover.body;

import org.jspecify.annotations.NullMarked;
