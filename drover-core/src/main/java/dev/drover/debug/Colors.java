package dev.drover.debug;

import java.util.List;

/**
 * The colours of Drover's own back ends, as 0xRRGGBB. They suit a light ground, and later versions may change them.
 * Those of the teams are from Okabe and Ito's set, which colour-blind people can tell apart.
 */
public final class Colors {
    public static final int GROUND = 0xF4EFE2;
    public static final int SKY = 0xDCEAF2;

    /** After this many teams their colours repeat. */
    public static final int TEAMS = 6;

    private static final int[] OF_TEAMS = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9};
    private static final List<String> SURFACES = List.of("grass", "ice", "mud", "stone");
    private static final int[] OF_SURFACES = {0x7FA653, 0xA9CCE0, 0x7A5230, 0xE6E1D6};

    private Colors() {}

    public static int ofTeam(int team) {
        return OF_TEAMS[Math.floorMod(team, TEAMS)];
    }

    public static int of(Ink ink) {
        return switch (ink) {
            case GROUND -> GROUND;
            case WALL -> 0x4B5263;
            case WATER -> 0xA9CCE0;
            case UNEVEN -> 0xDDD2B4;
            case COSTLY -> 0xC9D6AE;
            case CHEAP -> 0xFFFDF7;
            case SOLID -> 0x8D8577;
            case RAMP, MESH -> 0xC7BBA0;
            case FLOW, RAIL -> 0xB3A98F;
            case PLATFORM, BARRED, GATE -> 0xE69F00;
            case LINK, CHOSEN -> 0x009E73;
            case PATH, SAMPLE -> 0x7F8899;
            case GOAL, THREAT -> 0xB3173C;
            case SIGHT -> 0xE3A6A0;
            case INFLUENCE -> 0xF0D3C8;
            case NEGATIVE_INFLUENCE -> 0xC5DCEB;
            case CONGESTION -> 0x9A6FB0;
            case PROBE -> 0x9CC3DD;
            case ROUTE -> 0x009E73;
            case STEERING -> 0xCC79A7;
            case SHOT, BODY, WISH -> 0x23262E;
        };
    }

    /** The colour of a solid, which is its surface's if that is one of {@link #surfaces}. */
    public static int of(Ink ink, String surface) {
        return SURFACES.contains(surface) ? OF_SURFACES[SURFACES.indexOf(surface)] : of(ink);
    }

    /** The names of surfaces that have a colour of their own. */
    public static List<String> surfaces() {
        return SURFACES;
    }
}
