package dev.drover.body;

/** How a body gets about. Later versions may add more. */
public enum Locomotion {
    /** An upright cylinder on the ground, placed by its feet. */
    WALKER,
    /** The same, but under a maneuver it moves only along its heading. */
    VEHICLE,
    /** A sphere in the air, placed by its centre. */
    FLYER,
    /** An upright cylinder on a rail. A simulation gives its runners such kinds. */
    RUNNER
}
