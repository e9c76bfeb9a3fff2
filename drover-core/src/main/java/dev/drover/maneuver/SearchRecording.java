package dev.drover.maneuver;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rays and samples of a body's latest search, kept only while its arena is recording. */
final class SearchRecording {
    private record RecordedMark(
            Ink ink, Vec3 from, @Nullable Vec3 to) {}

    private final Arena arena;
    private final List<RecordedMark> marks = new ArrayList<>(0);

    SearchRecording(Arena arena) {
        this.arena = arena;
    }

    int size() {
        return marks.size();
    }

    /** Keeps only the first so many marks. */
    void truncate(int size) {
        while (marks.size() > size) {
            marks.remove(marks.size() - 1);
        }
    }

    /** Only the first {@code fraction} of it. */
    void ray(Ink ink, double x, double y, double z, double toX, double toY, double toZ, double fraction) {
        if (arena.isRecording()) {
            Vec3 from = new Vec3(x, y, z);
            marks.add(new RecordedMark(
                    ink, from, from.plus(new Vec3(toX, toY, toZ).minus(from).times(fraction))));
        }
    }

    void point(Ink ink, double x, double y, double z) {
        if (arena.isRecording()) {
            marks.add(new RecordedMark(ink, new Vec3(x, y, z), null));
        }
    }

    void draw(DebugDraw draw) {
        for (RecordedMark mark : marks) {
            Vec3 from = mark.from();
            Vec3 to = mark.to();
            if (draw.wants(mark.ink()) && to == null) {
                draw.point(mark.ink(), from.x(), from.y(), from.z(), 0.1 * arena.scale());
            } else if (draw.wants(mark.ink()) && to != null) {
                draw.line(mark.ink(), from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
            }
        }
    }
}
