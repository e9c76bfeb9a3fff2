/** Generated maps and crowds that the benchmarks share. */
@NullMarked
package dev.drover.bench.scenes;

import org.jspecify.annotations.NullMarked;
