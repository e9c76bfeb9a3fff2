package dev.drover.world.internal;

import dev.drover.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The teams that may enter a cell. Immutable. */
public final class Gate {
    /** Teams are numbered from 0 to one less than this. */
    public static final int TEAMS = 256;

    /** In place of a team. It passes no gate. */
    public static final int NO_TEAM = -1;

    /** In rising order, each once. */
    private final int[] teams;

    public Gate(int[] teams) {
        this.teams =
                Arrays.stream(teams).map(Gate::checkTeam).sorted().distinct().toArray();
    }

    public static int checkTeam(int team) {
        return Require.between("team", team, 0, TEAMS - 1);
    }

    public boolean admits(int team) {
        return Arrays.binarySearch(teams, team) >= 0;
    }

    /** A copy, in rising order. */
    public int[] teams() {
        return teams.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gate gate && Arrays.equals(teams, gate.teams);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(teams);
    }

    @Override
    public String toString() {
        return Arrays.toString(teams);
    }
}
