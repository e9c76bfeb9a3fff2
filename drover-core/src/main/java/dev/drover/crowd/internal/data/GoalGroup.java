package dev.drover.crowd.internal.data;

import dev.drover.nav.Destination;

/** A destination, and the tally of the bodies that gather there. */
public final class GoalGroup {
    /** Until footprints cover this share of an area, a newcomer gets in by pushing a few others aside. */
    private static final double AMPLE_FILL = 0.7;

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

    /** Whether the destination is an area that has plenty of room left, unless walls take that up. */
    public boolean hasAmpleRoom() {
        return !destination.isCells() && arrivedArea < AMPLE_FILL * size(0);
    }

    /** Whether those who have arrived fill the destination's bounds, over which they may stand out by that radius. */
    public boolean isPacked(double radius) {
        return arrivedArea >= size(radius);
    }

    private double size(double margin) {
        return (destination.bounds().width() + 2 * margin)
                * (destination.bounds().height() + 2 * margin);
    }
}
