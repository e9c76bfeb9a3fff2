/** The timed operations. JMH runs each in JVMs of its own. */
@NullMarked
package dev.drover.bench.jmh;

import org.jspecify.annotations.NullMarked;
