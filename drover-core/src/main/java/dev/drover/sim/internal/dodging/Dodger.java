package dev.drover.sim.internal.dodging;

import dev.drover.body.Dodging;
import dev.drover.maneuver.Hazard;
import dev.drover.projectile.Shot;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.ArrayList;
import java.util.List;

/** An agent that dodges, and what threatens it in this step. */
final class Dodger {
    final int agent;
    Dodging dodging;

    /** Whether a dodge moved it in the last step. */
    boolean isDodging;

    /** Which way it goes round a hazard: 1 is to its left, -1 to its right, and 0 while none is in its way. */
    int side;

    /** How often it has turned back on its way round, and how far it has gone on that. */
    int turnsBack;

    double wayRound;

    /** For how long no hazard has been in its way. */
    double secondsClear;

    /** For how long other bodies have kept it from going on round. */
    double secondsHeld;

    /** Whether it has found no way round, and waits. */
    boolean hasGivenUp;

    /** The heading that its order asked for as it set off round, or as it gave up. */
    double heading;

    // These are filled in each step, and are empty between steps.
    final List<Shot> shots = new ArrayList<>(0);
    final List<Hazard> hazards = new ArrayList<>(0);

    Dodger(int agent, Dodging dodging) {
        this.agent = agent;
        this.dodging = dodging;
    }

    void forgetWayRound() {
        side = 0;
        turnsBack = 0;
        secondsClear = 0;
        secondsHeld = 0;
        wayRound = 0;
        hasGivenUp = false;
        heading = 0;
    }

    void save(RecordWriter record) {
        record.flag("shots", dodging.shots())
                .flag("hazards", dodging.hazards())
                .number("reaction", dodging.reaction())
                .flag("dodging", isDodging)
                .integer("side", side)
                .integer("turnsBack", turnsBack)
                .number("wayRound", wayRound)
                .number("secondsClear", secondsClear)
                .number("secondsHeld", secondsHeld)
                .flag("givenUp", hasGivenUp)
                .number("heading", heading);
    }

    static Dodger read(int agent, SavedRecord saved) {
        Dodger dodger =
                new Dodger(agent, new Dodging(saved.flag("shots"), saved.flag("hazards"), saved.number("reaction")));
        dodger.isDodging = saved.flag("dodging");
        dodger.side = saved.integer("side", -1, 1);
        dodger.turnsBack = saved.integer("turnsBack", 0, Byte.MAX_VALUE);
        dodger.wayRound = saved.duration("wayRound");
        dodger.secondsClear = saved.duration("secondsClear");
        dodger.secondsHeld = saved.duration("secondsHeld");
        dodger.hasGivenUp = saved.flag("givenUp");
        dodger.heading = saved.bounded("heading");
        return dodger;
    }
}
