package dev.drover.body;

/** The built-in steering behaviours. A {@link Kind} gives each a weight, and 0 turns it off. */
public enum Behavior {
    /** Go the way of the route. Below 1 the body goes slower; above 1 the other behaviours sway it less. */
    FOLLOW(1),
    /** Keep a little space from bodies that are nearly touching. */
    SEPARATE(1),
    /** Swerve round walls, props and slower bodies before touching them. */
    AVOID(1),
    /** Match the velocity of moving team mates nearby. Off by default. */
    ALIGN(0),
    /** Steer to the middle of moving team mates nearby. Off by default. */
    COHERE(0),
    /** Slow down behind a body, and for one that crosses ahead. */
    BRAKE(1),
    /** Pass oncoming traffic by turning from +y towards +x. A negative weight takes the other side. */
    KEEP_SIDE(1);

    private final double defaultWeight;

    Behavior(double defaultWeight) {
        this.defaultWeight = defaultWeight;
    }

    public double defaultWeight() {
        return defaultWeight;
    }
}
