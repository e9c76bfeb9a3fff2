package dev.drover.crowd.internal.data;

import dev.drover.nav.Destination;

/** A destination, and the tally of the bodies that gather there. */
public final class GoalGroup {
    public final Destination destination;

    /** How many given and resolved goals refer to it. */
    int references;

    /** The bodies that head for it, the area that they take up, and how much of that has arrived. */
    public int members;

    public double footprintArea;
    public double arrivedArea;

    /** Some who had arrived have left since the others were last looked at. */
    public boolean hasShrunk;

    /** Many are about to be sent here. */
    public boolean crowded;

    GoalGroup(Destination destination) {
        this.destination = destination;
    }
}
