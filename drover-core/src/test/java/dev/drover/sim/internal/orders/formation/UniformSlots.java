package dev.drover.sim.internal.orders.formation;

import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Formation;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Gives tests the slots of a formation whose members are all of one radius. */
public final class UniformSlots {
    private UniformSlots() {}

    /** From the front to the back, and within a rank by rising y. */
    public static List<Vec2> of(Formation formation, List<Vec2> positions, double radius) {
        Roster roster = new Roster(Collections.nCopies(positions.size(), Kind.of(radius, 1)), null);
        return FormationShapes.slots(formation, positions, roster).stream()
                .sorted(Comparator.<Vec2>comparingDouble(slot -> -slot.x()).thenComparingDouble(Vec2::y))
                .toList();
    }

    public static Vec2 centroid(List<Vec2> points) {
        return FormationShapes.centroid(points);
    }
}
