package dev.drover.body;

/** What an agent is doing. Later versions may add more. */
public enum Status {
    /** It has no order. Friends can push it aside. */
    IDLE,
    MOVING,
    /** It has finished its move. Friends can push it aside. */
    ARRIVED,
    /** It holds its ground, and nothing pushes it. */
    HOLDING,
    /** Bodies that will not yield are in its way. It goes on by itself when the way opens. */
    BLOCKED,
    /** It is as near to its goal as the terrain lets it get. It goes on by itself if that changes. */
    UNREACHABLE,
    /** It retreats, and rests where its threat cannot see it. */
    HIDDEN,
    /** It retreats, and has nowhere to go. */
    CORNERED
}
