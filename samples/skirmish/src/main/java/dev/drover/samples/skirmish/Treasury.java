package dev.drover.samples.skirmish;

import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Each side's gold. */
final class Treasury implements Saveable {
    private static final int STARTING_GOLD = 200;

    private final int[] goldByTeam = {STARTING_GOLD, STARTING_GOLD};

    int gold(Side side) {
        return goldByTeam[side.team];
    }

    void earn(Side side, int gold) {
        goldByTeam[side.team] += gold;
    }

    /** Pays if the side can afford it, and says whether it could. */
    boolean pay(Side side, int price) {
        if (gold(side) < price) {
            return false;
        }
        goldByTeam[side.team] -= price;
        return true;
    }

    @Override
    public void save(StateWriter out) {
        for (int gold : goldByTeam) {
            out.putInt(gold);
        }
    }

    @Override
    public void restore(StateReader in) {
        for (int team = 0; team < goldByTeam.length; team++) {
            goldByTeam[team] = in.getInt();
        }
    }
}
