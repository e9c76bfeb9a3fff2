package dev.drover.debug;

/** What a drawn shape stands for. The back end chooses its colour. Later versions may add more. */
public enum Ink {
    /** Plain ground. Nothing in the library draws it: it is for a back end's own backdrop. */
    GROUND,
    /** A blocked cell that rises above the ground. */
    WALL,
    /** A cell that stops bodies but not sight: water, a pit. */
    WATER,
    /** Ground above or below height 0. */
    UNEVEN,
    /** Ground that costs more than usual to cross, or is slow. */
    COSTLY,
    /** Ground that costs less than usual to cross, or is fast. */
    CHEAP,
    /** A box, a prism or a pillar. */
    SOLID,
    RAMP,
    /** The directions of a flow field. */
    FLOW,
    /** The rest of one agent's own path. */
    PATH,
    RAIL,
    /** A ladder, a jump or a teleporter. */
    LINK,
    /** A solid that moves. */
    PLATFORM,
    GOAL,
    BODY,
    /** A point that is fled, or a hazard. */
    THREAT,
    /** A threat's line of sight to a sample, as far as it gets. */
    SIGHT,
    /** A place that a search considered. */
    SAMPLE,
    /** A sample that cannot be reached. */
    BARRED,
    /** The place that a search picked. */
    CHOSEN,
    /** A ray or a sweep that probes for obstacles, as far as it gets. */
    PROBE,
    SHOT,
    /** The direction of an agent's route. The inspector draws it and the next two up to four radii long. */
    ROUTE,
    /** The steering due to an agent's neighbours: avoiding, braking, keeping to one side and flocking. */
    STEERING,
    /** An agent's desired velocity, which combines the route, the steering and the walls. */
    WISH,
    /** Ground that only some teams may enter. */
    GATE,
    /** A triangle of a mesh. */
    MESH,
    /** Ground on which the layer of influence that is shown is above 0. */
    INFLUENCE,
    /** Ground on which it is below 0. */
    NEGATIVE_INFLUENCE,
    /** A queue that routes take into account. The larger its circle, the longer the wait. */
    CONGESTION
}
