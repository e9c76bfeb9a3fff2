package dev.drover.sim.internal.motors.ending;

import dev.drover.body.internal.Headway;
import dev.drover.internal.IndexMap;

/** Tells how swept bodies are getting on among those who hold their positions in the air. */
public record SweptHeadway(IndexMap<? extends Traveler> byAgent) implements Headway {
    @Override
    public boolean isDetouring(int agent) {
        return byAgent.require(agent).ending().holderWatch.isDetouring();
    }

    @Override
    public boolean lacksDetour(int agent) {
        return byAgent.require(agent).ending().holderWatch.lacksDetour();
    }
}
