package dev.drover.crowd;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;

/**
 * An agent and its neighbours, as a {@link Steering} sees them. Valid only during the call. Games do not implement it.
 */
public interface Surroundings {
    /** Stands for the agent itself wherever a body is asked for. */
    int SELF = -1;

    /** How many other bodies are within twelve of the agent's radii and share a layer with it. They count from 0. */
    int neighbors();

    AgentId id(int body);

    Kind kind(int body);

    int team(int body);

    Status status(int body);

    double x(int body);

    double y(int body);

    double velocityX(int body);

    double velocityY(int body);

    /** The unit direction of the agent's route. */
    double routeX();

    double routeY();
}
