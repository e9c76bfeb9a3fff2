package dev.drover.rail;

/** A character on a rail, as a camera sees it. A {@link Runner} is one, and a game that steers by {@link RailSteering} writes its own. */
public interface Subject {
    Rail rail();

    /** Its nearest place on the rail. */
    RailPoint place();

    /** Of its feet. */
    double x();

    double y();

    double z();

    /** 1 if it faces towards growing s, and otherwise -1. */
    int direction();

    boolean isGrounded();
}
