package dev.drover.bench.peers;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.steer.Proximity;
import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.ai.steer.SteeringAcceleration;
import com.badlogic.gdx.ai.steer.behaviors.Arrive;
import com.badlogic.gdx.ai.steer.behaviors.BlendedSteering;
import com.badlogic.gdx.ai.steer.behaviors.Separation;
import com.badlogic.gdx.ai.steer.proximities.RadiusProximity;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.drover.bench.scenes.Crossing;
import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** gdx-ai's Arrive blended with Separation, over its own RadiusProximity or over a {@link GridProximity}. */
final class GdxSolver implements Solver {
    /** Between centres, as for DetourCrowd. */
    static final float RANGE = 1.6f;

    private static final float ACCELERATION = 20;

    /** Of six pairs that were tried, this got the blocks through with the least overlap. */
    private static final float SEPARATION_DECAY = 4;

    private static final float SEPARATION_WEIGHT = 4;

    private final Array<Agent> agents = new Array<>();
    private final List<BlendedSteering<Vector2>> behaviors = new ArrayList<>();
    private final SteeringAcceleration<Vector2> steering = new SteeringAcceleration<>(new Vector2());
    private final GridProximity.@Nullable Grid grid;

    GdxSolver(Crossing scene, boolean withGrid) {
        grid = withGrid ? new GridProximity.Grid(scene, agents) : null;
        for (int index = 0; index < scene.agents(); index++) {
            Agent agent = new Agent(scene.start(index));
            agents.add(agent);
            Proximity<Vector2> proximity = grid != null
                    ? new GridProximity(agent, grid)
                    : new RadiusProximity<>(agent, agents, RANGE - agent.getBoundingRadius());
            behaviors.add(new BlendedSteering<>(agent)
                    .add(
                            new Arrive<>(agent, new Agent(scene.goal(index)))
                                    .setDecelerationRadius(1)
                                    .setArrivalTolerance(0.1f),
                            1)
                    .add(new Separation<>(agent, proximity).setDecayCoefficient(SEPARATION_DECAY), SEPARATION_WEIGHT));
        }
    }

    @Override
    public void step() {
        float dt = (float) Crossing.DT;
        GdxAI.getTimepiece().update(dt);
        if (grid != null) {
            grid.refill();
        }
        for (int index = 0; index < agents.size; index++) {
            Agent agent = agents.get(index);
            behaviors.get(index).calculateSteering(steering);
            agent.velocity.mulAdd(steering.linear, dt).limit(agent.getMaxLinearSpeed());
            agent.position.mulAdd(agent.velocity, dt);
        }
    }

    @Override
    public float[] positions() {
        float[] positions = new float[2 * agents.size];
        for (int index = 0; index < agents.size; index++) {
            positions[2 * index] = agents.get(index).position.x;
            positions[2 * index + 1] = agents.get(index).position.y;
        }
        return positions;
    }

    static final class Agent extends SteerableAdapter<Vector2> {
        final Vector2 position;
        final Vector2 velocity = new Vector2();

        Agent(Vec2 at) {
            position = new Vector2((float) at.x(), (float) at.y());
        }

        @Override
        public Vector2 getPosition() {
            return position;
        }

        @Override
        public Vector2 getLinearVelocity() {
            return velocity;
        }

        @Override
        public float getBoundingRadius() {
            return (float) Crossing.RADIUS;
        }

        @Override
        public float getMaxLinearSpeed() {
            return (float) Crossing.SPEED;
        }

        @Override
        public float getMaxLinearAcceleration() {
            return ACCELERATION;
        }
    }
}
