/** The side-on camera of a character on a rail. Start at {@link dev.drover.camera.SideCamera}. */
@NullMarked
package dev.drover.camera;

import org.jspecify.annotations.NullMarked;
