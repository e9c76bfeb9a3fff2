package dev.drover.debug;

/** What a drawn shape stands for. The back end chooses its colour. Later versions may add more. */
public enum Ink {
    /** A blocked cell that rises above the ground. */
    WALL,
    /** A cell that stops bodies but not sight: water, a pit. */
    WATER,
    /** Ground above or below height 0. */
    UNEVEN,
    /** Ground that costs more than usual to cross. */
    COSTLY,
    /** Ground that costs less than usual to cross. */
    CHEAP,
    /** A box, a prism or a pillar. */
    SOLID,
    RAMP,
    /** The directions of a flow field. */
    FLOW,
    /** The rest of one agent's own path. */
    PATH,
    GOAL,
    BODY
}
