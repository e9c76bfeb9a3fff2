package dev.drover.maneuver;

/** How a retreat is chosen. */
public enum RetreatOption {
    /** Goes directly away where it can, without sampling. */
    STRAIGHT,
    /** Rests while it is unseen, if a search for cover is on. */
    STAY_HIDDEN,
    /** For a threat that must touch to hurt: a place that it cannot reach in a straight line counts as unseen. */
    OUT_OF_REACH,
    /** The ring probe takes the first clear heading, which is cheaper than the one furthest from the threat. */
    FIRST_CLEAR
}
