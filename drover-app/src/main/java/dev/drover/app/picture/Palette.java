package dev.drover.app.picture;

import dev.drover.debug.Colors;
import dev.drover.debug.Ink;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@link Colors} as pictures need them. */
final class Palette {
    static final Color GROUND = new Color(Colors.GROUND);
    static final Color SKY = new Color(Colors.SKY);
    static final Color INK = of(Ink.BODY);
    static final List<Color> TEAMS = IntStream.range(0, Colors.TEAMS)
            .mapToObj(team -> new Color(Colors.ofTeam(team)))
            .toList();

    /** How much of the ink a face has that is turned right away from the light. */
    static final double DARKEST = 0.45;

    /** How much of the ground's colour the top of a mesh has. */
    static final double PALEST = 0.6;

    private Palette() {}

    /** For pictures from above: every ink and team, and their edges against the ground. */
    static Set<Color> flat() {
        Set<Color> colors = new LinkedHashSet<>(List.of(GROUND));
        for (Ink ink : Ink.values()) {
            addBlends(colors, GROUND, of(ink), 3);
        }
        addBlends(colors, mix(of(Ink.MESH), INK, DARKEST), of(Ink.MESH), 10);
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
        addBlends(colors, of(Ink.MESH), GROUND, 8);
        List<Color> solids = new ArrayList<>();
        Colors.surfaces().forEach(surface -> solids.add(of(Ink.SOLID, surface)));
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
        return new Color(Colors.of(ink));
    }

    /** The colour of a solid, which a few common names of surfaces change. */
    static Color of(Ink ink, String surface) {
        return new Color(Colors.of(ink, surface));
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
