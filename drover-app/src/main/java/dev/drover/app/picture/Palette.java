package dev.drover.app.picture;

import dev.drover.debug.Ink;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The colours of pictures. Those of the teams are from Okabe and Ito's set, which colour-blind people can tell apart. */
final class Palette {
    static final Color GROUND = new Color(0xF4EFE2);
    static final Color SKY = new Color(0xDCEAF2);
    static final Color INK = new Color(0x23262E);
    static final List<Color> TEAMS = List.of(
            new Color(0x0072B2),
            new Color(0xD55E00),
            new Color(0x009E73),
            new Color(0xCC79A7),
            new Color(0xE69F00),
            new Color(0x56B4E9));

    /** How much of the ink a face has that is turned right away from the light. */
    static final double DARKEST = 0.45;

    private static final Map<String, Color> SURFACES = new TreeMap<>(Map.of(
            "ice",
            of(Ink.WATER),
            "mud",
            new Color(0x7A5230),
            "grass",
            new Color(0x7FA653),
            "stone",
            new Color(0xE6E1D6)));

    private Palette() {}

    /** For pictures from above: every ink and team, and their edges against the ground. */
    static Set<Color> flat() {
        Set<Color> colors = new LinkedHashSet<>(List.of(GROUND));
        for (Ink ink : Ink.values()) {
            addBlends(colors, GROUND, of(ink), 3);
        }
        for (Color team : TEAMS) {
            addBlends(colors, GROUND, team, 8);
            addBlends(colors, of(Ink.COSTLY), team, 4);
            addBlends(colors, of(Ink.WALL), team, 2);
        }
        return colors;
    }

    /** For pictures in depth: every ink, and the shades of whatever is solid. */
    static Set<Color> shaded() {
        Set<Color> colors = new LinkedHashSet<>(List.of(GROUND, SKY));
        Stream.of(Ink.values()).map(Palette::of).forEach(colors::add);
        List<Color> solids = new ArrayList<>(SURFACES.values());
        Stream.of(Ink.SOLID, Ink.RAMP, Ink.PLATFORM, Ink.WALL, Ink.UNEVEN)
                .map(Palette::of)
                .forEach(solids::add);
        for (Color solid : solids) {
            addBlends(colors, mix(solid, INK, DARKEST), solid, 16);
        }
        for (Color team : TEAMS) {
            addBlends(colors, mix(team, INK, DARKEST), team, 6);
            addBlends(colors, GROUND, team, 4);
        }
        return colors;
    }

    private static void addBlends(Set<Color> colors, Color from, Color to, int steps) {
        for (int step = 1; step <= steps; step++) {
            colors.add(mix(from, to, (double) step / steps));
        }
    }

    static Color team(int team) {
        return TEAMS.get(team % TEAMS.size());
    }

    static Color of(Ink ink) {
        return new Color(
                switch (ink) {
                    case WALL -> 0x4B5263;
                    case WATER -> 0xA9CCE0;
                    case UNEVEN -> 0xDDD2B4;
                    case COSTLY -> 0xC9D6AE;
                    case CHEAP -> 0xFFFDF7;
                    case SOLID -> 0x8D8577;
                    case RAMP -> 0xC7BBA0;
                    case FLOW -> 0xB3A98F;
                    case PLATFORM -> 0xE69F00;
                    case RAIL -> 0xB3A98F;
                    case LINK -> 0x009E73;
                    case PATH -> 0x7F8899;
                    case GOAL -> 0xB3173C;
                    case THREAT -> 0xB3173C;
                    case SIGHT -> 0xE3A6A0;
                    case SAMPLE -> 0x7F8899;
                    case BARRED -> 0xE69F00;
                    case CHOSEN -> 0x009E73;
                    case PROBE -> 0x9CC3DD;
                    case SHOT, BODY -> INK.getRGB();
                });
    }

    /** The colour of a solid, which a few common names of surfaces change. */
    static Color of(Ink ink, String surface) {
        return SURFACES.getOrDefault(surface, of(ink));
    }

    /** The radius of a point's mark. */
    static double markPixels(Ink ink) {
        return ink == Ink.SAMPLE || ink == Ink.BARRED ? 2 : 4;
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    static Color faint(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }
}
