/** Reads 3D levels: OBJ and glTF models, and voxel maps. */
@NullMarked
package dev.drover.formats.internal.mesh;

import org.jspecify.annotations.NullMarked;
