/** TeaVM looks for the classes of {@code java.security} here, each with a T before its name. */
@NullMarked
package org.teavm.classlib.java.security;

import org.jspecify.annotations.NullMarked;
