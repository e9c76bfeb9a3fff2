package dev.drover.rail;

/** A character on a rail, as a camera sees it. A game that uses {@link RailSteering} writes its own. */
public interface Subject {
    Rail rail();

    /** The character's nearest point on the rail. */
    RailPoint place();

    /** With y and z, the position of the feet. */
    double x();

    double y();

    double z();

    /** 1 if the character faces towards growing s, and otherwise -1. */
    int direction();

    boolean isGrounded();
}
