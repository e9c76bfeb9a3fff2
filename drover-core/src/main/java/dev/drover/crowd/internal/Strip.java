package dev.drover.crowd.internal;

/**
 * A band of rows of the grid, and the working memory for its bodies. It reaches less than halfway into the next band, so
 * every second strip can run at once. Strips are cut by where the bodies are, never by the number of threads.
 */
final class Strip {
    /** Its places. */
    int from;

    int to;

    final Pairs pairs;
    final Pilot pilot;
    final Encounters encounters;
    final Contacts contacts;
    final Mover mover;
    final Axles axles;
    final Wheels wheels;

    /** Whether its contacts, or those of a strip beside it, may need more passes. */
    boolean unsolved;

    boolean crushed;

    Strip(Scene scene) {
        pairs = new Pairs(scene);
        pilot = new Pilot(scene);
        wheels = new Wheels(scene);
        contacts = new Contacts(scene, wheels);
        axles = new Axles(scene, contacts);
        encounters = new Encounters(scene, contacts);
        mover = new Mover(scene);
    }
}
