package dev.drover.body.internal;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.internal.Gate;
import java.util.Arrays;

/** Who is hostile to whom. Any two teams are, until they are made friends. */
public final class Teams {
    public static final int COUNT = Gate.TEAMS;

    private static final int WORDS = COUNT * COUNT / Integer.SIZE;

    private final int[] friends = new int[WORDS];

    public static int check(int team) {
        return Gate.checkTeam(team);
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

    /** Writes each two teams that are friends, the lower first. */
    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord().beginInts("friends");
        for (int word = 0; word < WORDS; word++) {
            for (int bits = friends[word]; bits != 0; bits &= bits - 1) {
                int pair = word * Integer.SIZE + Integer.numberOfTrailingZeros(bits);
                if (pair / COUNT < pair % COUNT) {
                    record.item(pair / COUNT).item(pair % COUNT);
                }
            }
        }
        record.end().end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        int[] pairs = saved.has("friends") ? saved.ints("friends") : new int[0];
        Arrays.fill(friends, 0);
        for (int at = 0; at + 1 < pairs.length; at += 2) {
            setHostile(pairs[at], pairs[at + 1], false);
        }
    }
}
