package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;

/** An object of the game that is somewhere. A key that holds one can stand wherever a point can. */
public interface Located {
    Vec3 position();

    /** Where a shot at it is aimed. By default that is its position. */
    default Vec3 aimPoint() {
        return position();
    }
}
