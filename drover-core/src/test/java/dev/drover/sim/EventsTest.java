package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EventsTest {
    private final Simulation simulation = new Simulation(new Terrain(20, 20));

    @BeforeEach
    void threeRecoverInOneStep() {
        simulation
                .spawn(SOLDIER, 0, 3, new Rect(2, 2, 12, 12))
                .forEach(agent -> simulation.edits().stun(agent, 0.001));
        simulation.step(0.1);
    }

    @Test
    void aLoopInsideALoopSeesEveryEventAndDisturbsNeither() {
        List<String> pairs = new ArrayList<>();
        for (Events outer = simulation.events(); outer.next(); ) {
            for (Events inner = simulation.events();
                    inner.next() && inner.agent().index() <= outer.agent().index(); ) {
                pairs.add(outer.agent().index() + " " + inner.agent().index());
            }
        }

        assertThat(pairs).containsExactly("0 0", "1 0", "1 1", "2 0", "2 1", "2 2");
    }

    @Test
    void anyNumberOfUnfinishedCursorsKeepTheirPlaces() {
        List<Events> cursors = Stream.generate(simulation::events).limit(40).toList();

        assertThat(cursors).allMatch(events -> events.next() && events.agent().index() == 0);
    }
}
