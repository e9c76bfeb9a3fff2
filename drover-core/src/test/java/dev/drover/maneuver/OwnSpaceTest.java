package dev.drover.maneuver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Crates;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Maneuvers and shots on a game's own physics, with no terrain and no simulation. */
class OwnSpaceTest {
    private final Space physics =
            new Crates().add(-99, 99, -99, 99, -9, 0).add(2, 3, -9, -1, 0, 3).add(-6, -4, -9, 9, 0, 0.3);

    @Test
    void aWalkerHidesAndThenCrossesAKerb() {
        Arena arena = new Arena(physics);
        Body body = new Body(Kind.of(0.4, 4), 0, new Vec3(0, 0, 0));
        Maneuver maneuver = new Maneuver(arena, body, new Rng(1));
        Mover mover = new Mover(arena);
        List<Status> statuses = new ArrayList<>();
        double highest = 0;
        for (int update = 0; update < 360; update++) {
            statuses.add(
                    update < 120
                            ? maneuver.retreat(
                                    ManeuverSettings.DEFAULTS.withPoint(10, 0).withCoverRange(4), 1.0 / 60)
                            : maneuver.approach(ManeuverSettings.DEFAULTS.withPoint(-9, 0), 1.0 / 60));
            mover.move(maneuver, 1.0 / 60);
            highest = Math.max(highest, body.z());
        }
        assertThat(statuses.get(119)).isEqualTo(Status.HIDDEN);
        assertThat(statuses).endsWith(Status.ARRIVED);
        assertThat(highest).isCloseTo(0.3, within(1e-3));
    }
}
