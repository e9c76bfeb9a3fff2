package dev.drover.sim.internal;

import dev.drover.crowd.internal.Crowd;
import dev.drover.sim.internal.SaveSections.Stage;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.motors.Motors;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Terrain;
import java.util.function.Consumer;

/** Lists the sections of a simulation's save, each with who writes and reads it. A new section is added here. */
public final class SectionList {
    private SectionList() {}

    /** Within a stage, sections are read in this order. The settings and the brains live above these systems. */
    public static SaveSections of(
            Systems systems,
            Consumer<StateWriter> settings,
            Consumer<StateWriter> saveBrains,
            Consumer<StateReader> restoreBrains) {
        AgentTable agents = systems.agents;
        Motors motors = systems.motors;
        Crowd crowd = systems.crowd;
        Terrain terrain = systems.world.terrain;
        ActiveOrderFormat orders = new ActiveOrderFormat(agents, systems.orders, systems.handlers);
        SaveSections sections = new SaveSections(() -> {
            systems.interpolator.notePoses();
            // A rebuild gives each body its goal again, which reports events of its own.
            agents.events.clear();
            systems.projectiles.forgetEnded();
        });
        sections.add("settings", Stage.NEVER, settings, in -> {});
        if (systems.world.hasTerrain) {
            sections.add("terrain", Stage.FIRST, terrain::save, terrain::restore);
        }
        sections.add("clock", Stage.FIRST, systems.clock::save, systems.clock::restore);
        sections.add(
                "random",
                Stage.FIRST,
                out -> out.beginRecord()
                        .bytes("state", systems.random, Rng::save)
                        .end(),
                in -> systems.random.restore(in.getRecord().bytes("state")));
        sections.add("ids", Stage.FIRST, agents.ids::save, agents::restoreIds);
        sections.add("teams", Stage.FIRST, agents.teams::save, agents.teams::restore);
        sections.add("tags", Stage.FIRST, agents.tags::save, agents.tags::restore);
        sections.add("presentOrders", Stage.FIRST, agents.orders::save, agents.orders::restore);
        sections.add("crowd", Stage.REBUILD, crowd::save, in -> {
            crowd.restore(in);
            motors.maneuverFormat.joinCrowd();
        });
        sections.add("stances", Stage.FIRST, agents.stances::save, in -> agents.stances.restore(in, agents.ids));
        sections.add("reloads", Stage.FIRST, systems.reloads::save, in -> systems.reloads.restore(in, agents.ids));
        sections.add("influence", Stage.FIRST, systems.influence::save, systems.influence::restore);
        sections.add("hazards", Stage.FIRST, motors.hazards::save, motors.hazards::restore);
        sections.add("maneuvers", Stage.FIRST, motors.maneuverFormat::save, motors.maneuverFormat::restore);
        sections.add("runners", Stage.FIRST, motors.railFormat::save, motors.railFormat::restore);
        sections.add("away", Stage.FIRST, motors.awayMotor::save, motors.awayMotor::restore);
        sections.add("orders", Stage.REBUILD, orders::save, orders::restore);
        sections.add("stuns", Stage.FIRST, systems.stuns::save, systems.stuns::restore);
        sections.add("shots", Stage.FIRST, systems.projectiles::save, systems.projectiles::restore);
        sections.add("bursts", Stage.FIRST, systems.firing::save, systems.firing::restore);
        sections.add("dodgers", Stage.FIRST, systems.dodging::save, systems.dodging::restore);
        sections.add("claims", Stage.FIRST, systems.claims::save, in -> systems.claims.restore(in, agents.ids));
        sections.add("thinking", Stage.FIRST, systems.turns::save, systems.turns::restore);
        sections.add("brains", Stage.LAST, saveBrains, restoreBrains);
        sections.addResume("crowd", crowd::saveResume, crowd::restoreResume);
        sections.addResume(
                "maneuvers",
                motors.maneuverFormat::saveResume,
                (in, checked) -> motors.maneuverFormat.restoreResume(in));
        sections.addResume(
                "runners", motors.railFormat::saveResume, (in, checked) -> motors.railFormat.restoreResume(in));
        sections.addResume("orders", orders::saveResume, (in, checked) -> orders.restoreResume(in));
        return sections;
    }
}
