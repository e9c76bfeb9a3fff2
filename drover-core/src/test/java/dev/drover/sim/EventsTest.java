package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.geometry.Rect;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.state.Saveable;
import dev.drover.state.Snapshot;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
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

    @Test
    void theLogNumbersTheTypesAsTheyAreDeclared() throws ReflectiveOperationException {
        for (EventType type : EventType.values()) {
            assertThat(List.of(EventType.values())
                            .get(EventLog.class.getField(type.name()).getInt(null)))
                    .isEqualTo(type);
        }
    }

    @Test
    void aRestoreThatFailsLeavesTheEventsOfTheLastStep() {
        Simulation world = new Simulation(new Terrain(20, 20));
        world.keep("broken", new Saveable() {
            private int saves;

            @Override
            public void save(StateWriter out) {
                out.putBoolean(saves++ == 0);
            }

            @Override
            public void restore(StateReader in) {
                if (in.getBoolean()) {
                    throw new IllegalStateException("the first save is refused");
                }
            }
        });
        AgentId walker = world.spawn(Stage.SOLDIER, 0, 5, 5);
        world.order(walker, Order.moveTo(6, 5));
        while (world.status(walker) != Status.ARRIVED) {
            world.step(0.1);
        }
        Snapshot refused =
                Save.fromBytes(new Save("", world.snapshot()).toBytes()).snapshot();

        assertThatThrownBy(() -> world.restore(refused)).isInstanceOf(BadStateException.class);

        Events events = world.events();
        assertThat(events.next()).isTrue();
        assertThat(events.type()).isEqualTo(EventType.ARRIVED);
        assertThat(events.next()).isFalse();
    }
}
