package dev.drover.samples.skirmish;

import com.badlogic.gdx.graphics.Color;

/** The colours. */
final class Palette {
    static final Color GRASS = Color.valueOf("86ad62");
    static final Color TUFT = Color.valueOf("769e55");
    static final Color LEAVES = Color.valueOf("3e7544");
    static final Color SUNLIT_LEAVES = Color.valueOf("549155");
    static final Color YARD = Color.valueOf("c4b78c");
    static final Color SAND = Color.valueOf("ddd0a0");
    static final Color WATER = Color.valueOf("4f97bd");
    static final Color RIPPLE = Color.valueOf("7ab6d4");
    static final Color STONE = Color.valueOf("a9a9a6");
    static final Color DARK_STONE = Color.valueOf("666870");
    static final Color WOOD = Color.valueOf("bd8f5a");
    static final Color DARK_WOOD = Color.valueOf("7a5534");
    static final Color GOLD = Color.valueOf("ffd447");
    static final Color LIGHT = Color.valueOf("f6f3ea");
    static final Color DARK = Color.valueOf("23272f");
    static final Color PANEL = Color.valueOf("23272fee");
    static final Color SHADOW = Color.valueOf("00000038");
    static final Color HIGHLIGHT = Color.valueOf("ffffff55");
    static final Color REFUSAL = Color.valueOf("e0303088");
    static final Color HEALTH = Color.valueOf("7be36a");

    private static final Color BLUE = Color.valueOf("2f62d6");
    private static final Color RED = Color.valueOf("d2412f");

    private Palette() {}

    static Color of(Side side) {
        return side == Side.PLAYER ? BLUE : RED;
    }
}
