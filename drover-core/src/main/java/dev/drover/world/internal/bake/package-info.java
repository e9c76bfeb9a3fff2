/** Turns meshes, voxels and spaces into the spans that navigation reads. */
@NullMarked
package dev.drover.world.internal.bake;

import org.jspecify.annotations.NullMarked;
