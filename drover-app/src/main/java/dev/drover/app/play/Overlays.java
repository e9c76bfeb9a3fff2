package dev.drover.app.play;

import dev.drover.debug.Ink;
import dev.drover.gdx.ShapeDraw;
import dev.drover.sim.Influence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which marks are drawn over the scene. */
final class Overlays {
    /** The inks that each switch shows. */
    private static final Map<String, Set<Ink>> INKS = new LinkedHashMap<>();

    static {
        INKS.put("Flow", Set.of(Ink.FLOW));
        INKS.put("Paths", Set.of(Ink.PATH, Ink.RAIL));
        INKS.put("Goals", Set.of(Ink.GOAL, Ink.THREAT));
        INKS.put("Queues", Set.of(Ink.CONGESTION));
        INKS.put("Cover", Set.of(Ink.SIGHT, Ink.SAMPLE, Ink.BARRED, Ink.CHOSEN));
        INKS.put("Probes", Set.of(Ink.PROBE));
        INKS.put("Forces", Set.of(Ink.ROUTE, Ink.STEERING, Ink.WISH));
    }

    private record Layer(int team, String name) {}

    private final Session session;
    private final Set<String> switchedOn = new HashSet<>();

    /** The place of the layer of influence that is shown, among all. Beyond the last, none is. It outlasts a reload. */
    private int influence;

    Overlays(Session session) {
        this.session = session;
    }

    static Set<String> names() {
        return INKS.keySet();
    }

    /** For a new scene. The paths and searches of many agents would hide the picture. */
    void reset(boolean hasRoom) {
        switchedOn.clear();
        switchedOn.addAll(hasRoom ? Set.of("Paths", "Goals", "Cover", "Forces") : Set.of("Goals", "Forces"));
        Influence all = session.simulation().influence();
        influence = Math.max(
                0,
                layers().stream()
                        .map(layer -> all.isShown(layer.team(), layer.name()))
                        .toList()
                        .indexOf(true));
    }

    boolean isOn(String name) {
        return switchedOn.contains(name);
    }

    void toggle(String name) {
        if (!switchedOn.remove(name)) {
            switchedOn.add(name);
        }
    }

    /** The layer of influence that is shown, in words. It is empty if the simulation has no layers. */
    Optional<String> influenceName() {
        return layers().isEmpty()
                ? Optional.empty()
                : Optional.of(shownLayer()
                        .map(layer -> layer.name() + " of " + session.nameOfTeam(layer.team()))
                        .orElse("none"));
    }

    void nextInfluence() {
        influence = (influence + 1) % (layers().size() + 1);
    }

    /** Call it before each frame. Flow arrows make sense only from above. */
    void applyTo(ShapeDraw draw, boolean isFromAbove) {
        INKS.forEach((name, inks) ->
                inks.forEach(ink -> draw.setShown(ink, isOn(name) && (ink != Ink.FLOW || isFromAbove))));
        Influence all = session.simulation().influence();
        shownLayer().ifPresentOrElse(layer -> all.show(layer.team(), layer.name()), () -> all.show(0, null));
    }

    private Optional<Layer> shownLayer() {
        return layers().stream().skip(influence).findFirst();
    }

    private List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        session.simulation().influence().forEachLayer((name, team) -> layers.add(new Layer(team, name)));
        return layers;
    }
}
