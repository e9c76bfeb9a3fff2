package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link Contacts} of a key up to date: at most {@code most} of them, each for that many seconds. */
record ContactMemory(Key<Contacts> key, int most, double seconds) {
    /** In seconds: the age of one that has only just gone out of sight, since 0 means in sight. */
    private static final double JUST_LOST = 1e-9;

    /** {@code watched} is an enemy that is known to be in sight. Without one, a look has just found nobody. */
    void update(Mind mind, FieldOfView view, @Nullable AgentId watched, double elapsed) {
        Contacts before = mind.blackboard().get(key);
        List<Contacts.Contact> now = new ArrayList<>();
        List<AgentId> known = new ArrayList<>();
        if (watched != null) {
            now.add(inSight(mind, watched));
            known.add(watched);
        }
        for (Contacts.Contact contact : before == null ? List.<Contacts.Contact>of() : before.all()) {
            AgentId agent = contact.agent();
            if (agent.equals(watched) || !mind.simulation().contains(agent)) {
                continue;
            }
            known.add(agent);
            double age = Math.max(JUST_LOST, contact.age() + elapsed);
            if (watched != null && FieldOfView.isEnemy(mind, agent) && view.sees(mind, agent)) {
                now.add(inSight(mind, agent));
            } else if (age < seconds) {
                now.add(new Contacts.Contact(agent, contact.position(), contact.eyeHeight(), age));
            }
        }
        boolean hasRoom = now.stream().filter(Contacts.Contact::isInSight).count() < most;
        AgentId found = watched != null && hasRoom ? view.look(mind, known) : null;
        if (found != null) {
            now.add(inSight(mind, found));
        }
        Vec3 here = mind.position();
        now.sort(Comparator.comparingDouble(Contacts.Contact::age)
                .thenComparingDouble(contact -> contact.position().distanceTo(here)));
        mind.blackboard().set(key, now.isEmpty() ? null : new Contacts(now.subList(0, Math.min(most, now.size()))));
    }

    private static Contacts.Contact inSight(Mind mind, AgentId agent) {
        Simulation simulation = mind.simulation();
        return new Contacts.Contact(
                agent, simulation.position(agent), simulation.kind(agent).eyeHeight(simulation.stance(agent)), 0);
    }
}
