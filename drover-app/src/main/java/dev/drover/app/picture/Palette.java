package dev.drover.app.picture;

import dev.drover.debug.Ink;
import java.awt.Color;
import java.util.List;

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

    private Palette() {}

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
