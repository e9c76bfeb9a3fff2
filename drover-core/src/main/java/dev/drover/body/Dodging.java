package dev.drover.body;

import dev.drover.internal.Require;

/**
 * What a body gets out of the way of, while it carries on with its order.
 *
 * @param shots whether it sidesteps shots that would hit it. It cannot dodge a hitscan shot
 * @param hazards whether it leaves hazards and the reach of grenades, and goes round them
 * @param reaction the seconds for which a shot must have flown before the body reacts to it
 */
public record Dodging(boolean shots, boolean hazards, double reaction) {
    /** Shots and hazards, with a reaction time of 0.2 seconds. */
    public static final Dodging ALL = new Dodging(true, true, 0.2);

    public static final Dodging NONE = new Dodging(false, false, 0.2);

    public Dodging {
        reaction = Require.between("reaction", reaction, 0, 3600) + 0.0;
    }

    public Dodging withShots(boolean on) {
        return new Dodging(on, hazards, reaction);
    }

    public Dodging withHazards(boolean on) {
        return new Dodging(shots, on, reaction);
    }

    public Dodging withReaction(double seconds) {
        return new Dodging(shots, hazards, seconds);
    }
}
