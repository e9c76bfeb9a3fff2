/**
 * What TeaVM needs to give a browser the bits of a JVM. TeaVM finds it on the class path, so a game calls none of it.
 */
@NullMarked
package dev.drover.teavm;

import org.jspecify.annotations.NullMarked;
