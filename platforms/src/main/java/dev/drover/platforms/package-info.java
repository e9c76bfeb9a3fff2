/** The programs that {@code .ci/platforms} and {@code ./bench web} run on each platform. */
@NullMarked
package dev.drover.platforms;

import org.jspecify.annotations.NullMarked;
