package dev.drover.body;

/** What an agent is doing. Later versions may add more. */
public enum Status {
    /** It has no order. Friends can push it aside. */
    IDLE,
    MOVING,
    /** It is at its goal, or against those who have gathered there. If it is pushed well off, it goes back. */
    ARRIVED,
    /** It holds its ground, and nothing pushes it. Or it attacks, and moves only to stay in range or to make room. */
    HOLDING,
    /** Other bodies bar its way or fill its goal. It stands still, and goes on by itself when they leave. */
    BLOCKED,
    /** It is as near to its goal as the terrain lets it get. It goes on by itself if that changes. */
    UNREACHABLE,
    /** It retreats, and rests where its threat cannot see it. */
    HIDDEN,
    /** It retreats, and has nowhere to go. */
    CORNERED,
    /** It has been put away, as in a transport, and has no body in the world. */
    AWAY
}
