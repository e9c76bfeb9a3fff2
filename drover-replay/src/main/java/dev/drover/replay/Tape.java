package dev.drover.replay;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * What a page plays: records in order of time, which {@code tape.js} reads. Each starts with its {@link Tag}. Numbers
 * take seven bits a byte with the sign in the lowest bit, and a text is spelt out only the first time.
 */
final class Tape extends ByteArrayOutputStream {
    enum Tag {
        /** An agent's name and its index. Tracks are numbered in this order. */
        TRACK,
        /** A track, and from now on its team, radius, height, way of getting about and decimals of speed. */
        LOOK,
        /** The tick of what follows. */
        TICK,
        /** The tracks that have ended, and then the poses of the rest. */
        POSES,
        /** A track, a kind, a text and a detail. */
        NOTE,
        /** A layer and a shape, which is shown from now on. Shapes are numbered in this order. */
        SHOW,
        /** A shape's number. */
        HIDE,
        /**
         * A layer's role, the track or the team that it belongs to, and its name. Layers are numbered in this order.
         */
        LAYER,
        /** A track, and its status from now on. */
        STATUS
    }

    /** The world units in which lengths are counted. */
    final double unit;

    private final Map<String, Integer> texts = new HashMap<>();
    private long tick = -1;
    private int shapes;
    private int layers;

    Tape(double unit) {
        this.unit = unit;
    }

    @SuppressWarnings("EnumOrdinal") // The page has the same list, and is written with the tape.
    Tape begin(Tag tag) {
        return number(tag.ordinal());
    }

    /** What follows happens at this tick. */
    Tape at(long now) {
        if (now != tick) {
            tick = now;
            begin(Tag.TICK).number(now);
        }
        return this;
    }

    /** Whether that tick is on the tape already, as after a rollback. */
    boolean isPast(long now) {
        return now < tick;
    }

    Tape number(long value) {
        long bits = value << 1 ^ value >> 63;
        for (; (bits & ~0x7FL) != 0; bits >>>= 7) {
            write((int) bits | 0x80);
        }
        write((int) bits);
        return this;
    }

    /** Infinity becomes a length beyond any map. */
    long units(double length) {
        return Math.round(Math.max(-1e12, Math.min(1e12, length / unit)));
    }

    Tape text(String text) {
        Integer known = texts.putIfAbsent(text, texts.size());
        if (known != null) {
            return number(known);
        }
        byte[] letters = text.getBytes(StandardCharsets.UTF_8);
        number(-1L - letters.length).write(letters, 0, letters.length);
        return this;
    }

    int nextLayer() {
        return layers++;
    }

    int nextShape() {
        return shapes++;
    }
}
