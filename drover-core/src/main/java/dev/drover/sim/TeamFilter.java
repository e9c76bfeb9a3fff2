package dev.drover.sim;

import dev.drover.body.internal.Teams;

/** Which teams a question is about. Immutable. */
public final class TeamFilter {
    public static final TeamFilter ANY = new TeamFilter(Relation.ANY, 0);

    private enum Relation {
        ANY,
        SAME,
        FRIEND,
        ENEMY
    }

    private final Relation relation;
    private final int team;

    private TeamFilter(Relation relation, int team) {
        this.relation = relation;
        this.team = Teams.check(team);
    }

    public static TeamFilter only(int team) {
        return new TeamFilter(Relation.SAME, team);
    }

    /** That team itself too. */
    public static TeamFilter friendsOf(int team) {
        return new TeamFilter(Relation.FRIEND, team);
    }

    public static TeamFilter enemiesOf(int team) {
        return new TeamFilter(Relation.ENEMY, team);
    }

    boolean admits(int other, Teams teams) {
        return switch (relation) {
            case ANY -> true;
            case SAME -> other == team;
            case FRIEND -> !teams.areHostile(team, other);
            case ENEMY -> teams.areHostile(team, other);
        };
    }
}
