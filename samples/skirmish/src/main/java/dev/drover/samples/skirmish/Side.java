package dev.drover.samples.skirmish;

/** The two sides, and the team that each is to Drover. */
enum Side {
    PLAYER(0),
    OPPONENT(1);

    final int team;

    Side(int team) {
        this.team = team;
    }

    static Side ofTeam(int team) {
        return team == PLAYER.team ? PLAYER : OPPONENT;
    }

    Side enemy() {
        return this == PLAYER ? OPPONENT : PLAYER;
    }
}
