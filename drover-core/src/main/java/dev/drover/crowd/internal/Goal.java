package dev.drover.crowd.internal;

import dev.drover.nav.Destination;

/** A destination, and the tally of the bodies that gather there. */
final class Goal {
    final Destination destination;

    /** How many orders and aims refer to it. */
    int references;

    /** The bodies that aim for it, the ground that they take up, and how much of that has arrived. */
    int members;

    double ground;
    double gatheredGround;

    /** Many are about to be sent here. */
    boolean crowded;

    Goal(Destination destination) {
        this.destination = destination;
    }
}
