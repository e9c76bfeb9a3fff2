package dev.drover.maneuver;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rays and samples of a body's latest search, kept only while its arena is recording. */
final class SearchRecording {
    private record Stroke(Ink ink, Vec3 from, @Nullable Vec3 to) {}

    private final Arena arena;
    private final List<Stroke> strokes = new ArrayList<>(0);

    SearchRecording(Arena arena) {
        this.arena = arena;
    }

    int size() {
        return strokes.size();
    }

    /** Keeps only the first so many strokes. */
    void truncate(int size) {
        while (strokes.size() > size) {
            strokes.remove(strokes.size() - 1);
        }
    }

    /** Only the first {@code fraction} of it. */
    void ray(Ink ink, double x, double y, double z, double toX, double toY, double toZ, double fraction) {
        if (arena.isRecording()) {
            Vec3 from = new Vec3(x, y, z);
            strokes.add(new Stroke(
                    ink, from, from.plus(new Vec3(toX, toY, toZ).minus(from).times(fraction))));
        }
    }

    void point(Ink ink, double x, double y, double z) {
        if (arena.isRecording()) {
            strokes.add(new Stroke(ink, new Vec3(x, y, z), null));
        }
    }

    void draw(DebugDraw draw) {
        for (Stroke stroke : strokes) {
            Vec3 from = stroke.from();
            Vec3 to = stroke.to();
            if (draw.wants(stroke.ink()) && to == null) {
                draw.point(stroke.ink(), from.x(), from.y(), from.z(), 0.1 * arena.scale());
            } else if (draw.wants(stroke.ink()) && to != null) {
                draw.line(stroke.ink(), from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
            }
        }
    }
}
