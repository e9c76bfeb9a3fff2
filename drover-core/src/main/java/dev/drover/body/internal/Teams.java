package dev.drover.body.internal;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Who is hostile to whom. Any two teams are, until they are made friends. */
public final class Teams {
    public static final int COUNT = 256;

    private static final int WORDS = COUNT * COUNT / Integer.SIZE;

    private final int[] friends = new int[WORDS];

    public static int check(int team) {
        return Require.between("team", team, 0, COUNT - 1);
    }

    public boolean areHostile(int one, int other) {
        return one != other && (friends[(one * COUNT + other) / Integer.SIZE] >>> other & 1) == 0;
    }

    public void setHostile(int one, int other, boolean hostile) {
        if (check(one) == check(other) && hostile) {
            throw new IllegalArgumentException("team " + one + " cannot be hostile to itself");
        }
        if (areHostile(one, other) != hostile) {
            friends[(one * COUNT + other) / Integer.SIZE] ^= 1 << other;
            friends[(other * COUNT + one) / Integer.SIZE] ^= 1 << one;
        }
    }

    public void save(StateWriter out) {
        out.putInts(friends, WORDS);
    }

    public void restore(StateReader in) {
        in.getInts(friends, WORDS);
    }
}
