/** The suites of {@code ./bench}, each of which prints ours, the peer and the ratio from one run. */
@NullMarked
package dev.drover.bench;

import org.jspecify.annotations.NullMarked;
