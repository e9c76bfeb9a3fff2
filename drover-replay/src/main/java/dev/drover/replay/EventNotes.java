package dev.drover.replay;

import dev.drover.body.AgentId;
import dev.drover.projectile.Blast;
import dev.drover.projectile.Shot;
import dev.drover.sim.EventType;
import dev.drover.sim.Events;
import dev.drover.sim.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Notes the events of a step on their agents' tracks, each with the other agent that it concerns. */
final class EventNotes {
    private final Simulation simulation;
    private final Map<AgentId, Track> tracks;

    /** The shots of the last step that have not been told yet, by victim. */
    private final Map<Object, Deque<Shot>> hits = new HashMap<>();

    /** {@code tracks} includes those of removed agents, since a shot may outlive its shooter. */
    EventNotes(Simulation simulation, Map<AgentId, Track> tracks) {
        this.simulation = simulation;
        this.tracks = tracks;
    }

    void noteLastStep() {
        collectHits();
        for (Events events = simulation.events(); events.next(); ) {
            Track track = tracks.get(events.agent());
            if (track != null) {
                note(track, events.type());
            }
        }
    }

    private void collectHits() {
        hits.clear();
        for (Shot shot : simulation.endedShots()) {
            if (shot.obstacle() instanceof AgentId victim) {
                addHit(victim, shot);
            }
        }
        for (Blast blast : simulation.shooting().blasts()) {
            blast.victims().forEach(victim -> addHit(victim, blast.shot()));
        }
    }

    private void addHit(AgentId victim, Shot shot) {
        Deque<Shot> shots = hits.computeIfAbsent(victim, fresh -> new ArrayDeque<>());
        if (!shots.contains(shot)) {
            shots.add(shot);
        }
    }

    private void note(Track track, EventType type) {
        boolean isThere = simulation.contains(track.agent);
        switch (type) {
            case HIT ->
                note(
                        track,
                        type,
                        "hit by",
                        Optional.ofNullable(hits.get(track.agent))
                                .map(Deque::poll)
                                .map(Shot::shooter));
            case IN_RANGE ->
                note(
                        track,
                        type,
                        "in range of",
                        (isThere ? simulation.target(track.agent) : Optional.<AgentId>empty()).or(track::formerTarget));
            case TARGET_LOST -> {
                note(track, type, "target lost:", track.formerTarget());
                track.forgetTarget();
            }
            default -> track.note("event", Track.words(type), "");
        }
        if (isThere) {
            track.noteOrder();
        }
    }

    /** The page puts the other agent's name after {@code lead}. Without one, the type stands alone. */
    private void note(Track track, EventType type, String lead, Optional<?> other) {
        other.map(tracks::get)
                .ifPresentOrElse(
                        named -> track.note("event", lead, Integer.toString(named.number)),
                        () -> track.note("event", Track.words(type), ""));
    }
}
