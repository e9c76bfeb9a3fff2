package dev.drover.replay;

import dev.drover.debug.Colors;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import java.nio.DoubleBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A drawing that changes over time. Of each frame, only the shapes that came or went go onto the tape. */
final class Layer implements DebugDraw {
    /** What a layer holds, which tells the page when to paint it. */
    enum Role {
        /** The terrain. */
        LEVEL,
        /** Rails, platforms, goals, threats, queues and shots. */
        SCENE,
        /** One influence layer of a team. */
        INFLUENCE,
        /** The layer of influence that the game shows, and so the page at first. */
        SHOWN_INFLUENCE,
        /** The route of a flyer that is not watched. */
        ROUTE,
        /** The path, forces and latest search of a watched agent. */
        REASONS
    }

    /** The triangles of a mesh go onto the tape in shapes of this many, which the page can skip when out of view. */
    private static final int TRIANGLES_IN_A_SHAPE = 256;

    /** {@code form} names a painter of the page. The lengths are in the tape's units, and nothing changes them. */
    private record Shape(String form, Ink ink, int color, LongBuffer lengths) {}

    private final Tape tape;
    private final int number;
    private final Set<Ink> inks;
    private final DoubleBuffer triangles;
    private Map<Shape, Integer> shown = new LinkedHashMap<>();
    private Map<Shape, Integer> drawn = new LinkedHashMap<>();
    private String surface = "";

    /** {@code owner} is the number of a track or of a team, as the role has it. */
    Layer(Tape tape, Role role, int owner, String name, Set<Ink> inks) {
        this.tape = tape;
        this.inks = inks;
        number = tape.nextLayer();
        triangles = DoubleBuffer.allocate(inks.contains(Ink.MESH) ? 9 * TRIANGLES_IN_A_SHAPE : 0);
        tape.begin(Tape.Tag.LAYER).text(Track.words(role)).number(owner).text(name);
    }

    /** Hides every shape that has not been drawn again since the last call. */
    void endFrame() {
        addTriangles();
        shown.values().forEach(gone -> tape.begin(Tape.Tag.HIDE).number(gone));
        shown = drawn;
        drawn = new LinkedHashMap<>();
    }

    @Override
    public boolean wants(Ink ink) {
        return inks.contains(ink);
    }

    @Override
    public void surface(String name) {
        addTriangles();
        surface = name;
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        add("line", ink, x0, y0, z0, x1, y1, z1);
    }

    @Override
    public void arrow(Ink ink, double x, double y, double z, double dx, double dy) {
        add("arrow", ink, x, y, z, dx, dy);
    }

    @Override
    public void point(Ink ink, double x, double y, double z, double size) {
        add("point", ink, x, y, z);
    }

    @Override
    public void circle(Ink ink, double x, double y, double z, double radius) {
        add("circle", ink, x, y, z, radius);
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        add("pillar", ink, x, y, top, bottom, radius);
    }

    /** The tape gets x, y and z of each corner. */
    @Override
    public void polygon(Ink ink, double[] corners, double z) {
        add("polygon", ink, withHeights(corners, corner -> z).toArray());
    }

    /** The tape gets x, y and the top of each corner, and then the bottom. */
    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        add(
                "block",
                ink,
                DoubleStream.concat(withHeights(corners, corner -> tops[corner]), DoubleStream.of(bottom))
                        .toArray());
    }

    @Override
    public void triangle(Ink ink, double[] corners) {
        if (wants(Ink.MESH) && !triangles.put(corners).hasRemaining()) {
            addTriangles();
        }
    }

    private void addTriangles() {
        if (triangles.position() > 0) {
            add("mesh", Ink.MESH, Arrays.copyOf(triangles.array(), triangles.position()));
            triangles.clear();
        }
    }

    private static DoubleStream withHeights(double[] corners, IntToDoubleFunction height) {
        return IntStream.range(0, corners.length / 2 * 3)
                .mapToDouble(at -> at % 3 == 2 ? height.applyAsDouble(at / 3) : corners[at / 3 * 2 + at % 3]);
    }

    private void add(String form, Ink ink, double... lengths) {
        if (!wants(ink)) {
            return;
        }
        long[] units = DoubleStream.of(lengths).mapToLong(tape::units).toArray();
        Shape shape = new Shape(form, ink, Colors.of(ink, surface), LongBuffer.wrap(units));
        Integer known = shown.remove(shape);
        if (known != null) {
            drawn.put(shape, known);
        } else if (!drawn.containsKey(shape)) {
            drawn.put(shape, tape.nextShape());
            tape.begin(Tape.Tag.SHOW)
                    .number(number)
                    .text(form)
                    .text(ink.name())
                    .number(shape.color())
                    .number(units.length);
            // A corner lies near the one before it, so its difference from that takes fewer bytes.
            for (int at = 0; at < units.length; at++) {
                tape.number(units[at] - (at < 3 ? 0 : units[at - 3]));
            }
        }
    }
}
