package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Moment;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Minds;
import dev.drover.sim.Simulation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Claims a thing for this agent from the start of the plan to its end: a job, a bed, or the right to attack somebody.
 * It holds while the agent has the claim, or fewer others than the capacity do. Unlike {@link Reserve}, it keeps no
 * ground.
 */
public final class Claim extends Decorator {
    private static final List<Class<?>> TYPES =
            List.of(AgentId.class, String.class, Integer.class, Vec2.class, Vec3.class);

    private final Key<String> claimed = slots().addText("claimed", null);
    private final String purpose;
    private final @Nullable Key<?> key;
    private final int capacity;

    private Claim(String purpose, @Nullable Key<?> key, int capacity) {
        this.purpose = Objects.requireNonNull(purpose, "purpose");
        this.key = key == null ? null : use(key);
        this.capacity = Require.between("capacity", capacity, 1, Simulation.MAX_AGENTS);
    }

    /** The one thing of that name, which so many agents may have at once. */
    public static Decorator of(String thing, int capacity) {
        return checked(new Claim(thing, null, capacity));
    }

    /**
     * What the key is planned to hold as the node begins: an agent, a point, a whole number, text or a constant. Claims
     * for different purposes, such as "attack" and "heal", do not count against each other.
     */
    public static Decorator of(String purpose, Key<?> key, int capacity) {
        if (!TYPES.contains(key.type()) && !key.type().isEnum()) {
            throw new IllegalArgumentException("the key \"" + key
                    + "\" must hold an agent, a point, a whole number, text or a constant, but holds a "
                    + key.type().getSimpleName());
        }
        return checked(new Claim(purpose, key, capacity));
    }

    /** The name under which such a value is claimed, for {@link Mind#claim} and {@link Minds#claimants}. */
    public static String nameOf(String purpose, Object value) {
        if (value instanceof AgentId agent) {
            return purpose + " agent " + agent.index() + "." + agent.generation();
        } else if (value instanceof Vec2 point) {
            return nameOf(purpose, new Vec3(point.x(), point.y(), 0));
        } else if (value instanceof Vec3 point) {
            // The name is saved, and platforms differ in how they write a double.
            return DoubleStream.of(point.x(), point.y(), point.z())
                    .mapToObj(part -> Long.toHexString(Double.doubleToLongBits(part + 0.0)))
                    .collect(Collectors.joining(" ", purpose + " point ", ""));
        }
        return purpose + " " + (value instanceof Enum<?> constant ? constant.name() : value);
    }

    @Override
    public String name() {
        return "a claim on " + purpose + (key == null ? "" : " " + key);
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        // On a false branch nothing was claimed, so the key says what is meant.
        String thing = moment == Moment.PLAN_ENTER || step.isOnFalseBranch() ? thingOf(step) : step.get(claimed);
        return thing != null && BodyTask.mindOf(step).mayClaim(thing, capacity);
    }

    @Override
    protected void onPlanEnter(Step step) {
        step.set(claimed, thingOf(step));
    }

    @Override
    protected void onPlanStarted(Step step) {
        Optional.ofNullable(step.get(claimed)).ifPresent(BodyTask.mindOf(step)::claim);
    }

    @Override
    protected void onPlanFinished(Step step, Result result) {
        Optional.ofNullable(step.get(claimed)).ifPresent(BodyTask.mindOf(step)::releaseClaim);
    }

    private static Decorator checked(Claim claim) {
        return claim.checkedAt(Moment.PLAN_ENTER, Moment.TICK, Moment.RECHECK);
    }

    private @Nullable String thingOf(Step step) {
        if (key == null) {
            return purpose;
        }
        Object value = step.get(key);
        return value == null ? null : nameOf(purpose, value);
    }
}
