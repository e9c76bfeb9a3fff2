package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.body.Visibility;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Brain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.standard.Eyes;
import dev.drover.htn.standard.Finder;
import dev.drover.htn.standard.Gaze;
import dev.drover.htn.standard.Legs;
import dev.drover.internal.Internal;
import dev.drover.internal.Require;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.IncomingFire;
import dev.drover.rail.Runner;
import dev.drover.sim.internal.agents.Reservations;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One agent's brain in its body. It is that brain's host, which nodes reach by {@code step.host(Mind.class)}. It lasts
 * until the agent is removed or given another role, and through a restore to a moment at which the agent had this role.
 */
public final class Mind implements Legs, Eyes, Gaze, Finder {
    /** In units of thinking work. */
    private static final int ORDER_WORK = 30;

    final String roleName;
    final Role role;

    /** By the clock of the minds. */
    double thoughtAt;

    /** How many noises there had been at its last thought. */
    long noisesHeard;

    private final Minds minds;
    private final AgentId agent;
    private final Brain brain;
    private final Ways ways;
    private final MindWalk walk;
    private final double[][] memories;
    private final List<Reservations.Reservation> reservations = new ArrayList<>(0);
    private @Nullable SharedKeySync sharedKeys;
    private @Nullable Vec3 aim;
    private boolean isOver;

    Mind(Minds minds, AgentId agent, String roleName, Role role, long seed) {
        this.minds = minds;
        this.agent = agent;
        this.roleName = roleName;
        this.role = role;
        brain = new Brain(role.domain, new Rng(seed), this);
        ways = new Ways(minds.agents, agent.index());
        walk = new MindWalk(this, minds.agents);
        memories = role.senses.stream()
                .map(sense -> new double[sense.memorySize()])
                .toArray(double[][]::new);
    }

    public AgentId agent() {
        return agent;
    }

    public Simulation simulation() {
        return minds.simulation;
    }

    /** The simulation updates and saves it. */
    public Brain brain() {
        return brain;
    }

    public Blackboard blackboard() {
        return brain.blackboard();
    }

    public Ways ways() {
        return ways;
    }

    public Vec3 position() {
        return simulation().position(agent);
    }

    public Kind kind() {
        return simulation().kind(agent);
    }

    public Status status() {
        return simulation().status(agent);
    }

    /** Its controls, if it is a runner. */
    public Optional<Runner> runner() {
        return minds.systems.motors.railMotor.findRunner(agent.index());
    }

    /** Does nothing once the agent is gone, so that a finishing hook need not ask. */
    public void order(Order order) {
        if (simulation().contains(agent)) {
            minds.spend(ORDER_WORK);
            minds.systems.orders.order(List.of(agent), order);
        }
    }

    /** Has it think in the next step, as after a write to its blackboard that should not wait. */
    public void wake() {
        minds.wake(agent.index());
    }

    /**
     * It shares its role's {@linkplain Role#sharing shared keys} with all in the squad of that name, in place of any
     * before.
     */
    public void join(String squad) {
        sharedKeys = new SharedKeySync(squad, minds.board(squad), role.shared);
    }

    /**
     * If the key is shared, tells the squad that this agent has just seen what the key stands for, and remembers that
     * for so many seconds.
     *
     * @hidden
     */
    @Internal
    public void shareSighting(Key<?> key, double seconds) {
        Require.positive("seconds", seconds);
        SquadBoard board = sharedKeys == null ? null : sharedKeys.boardOf(key);
        if (board != null) {
            board.noteSighting(key, thoughtAt, seconds);
        }
    }

    /**
     * How fresh the squad's last sighting for the key is, from 1 down to 0. It is NaN if none has been shared.
     *
     * @hidden
     */
    @Internal
    public double sharedCertainty(Key<?> key) {
        SquadBoard board = sharedKeys == null ? null : sharedKeys.boardOf(key);
        return board == null ? Double.NaN : board.certaintyOf(key, thoughtAt);
    }

    /** The noises since its last thought, oldest first, whether they carry this far or not. */
    public List<Noise> newNoises() {
        return minds.noisesFrom(noisesHeard);
    }

    /** The latest shot that has hit or passed near the agent since its last thought. A hit outranks a miss. */
    public Optional<IncomingFire> incomingFire() {
        return Optional.ofNullable(minds.systems.projectiles.incoming.of(agent.index()));
    }

    /** Tells what shows of a body in the simulation's space. Its rays count against the budget. */
    public Visibility visibility() {
        return minds.visibility;
    }

    /** Counts against the step's budget. A ray is 3, and a thought with nothing to do is 10. */
    public void spend(int work) {
        minds.spend(Require.between("work", work, 0, 1_000_000_000));
    }

    /** Whether no other agent has reserved ground that this body would cover there. */
    public boolean isUnreserved(Vec3 place) {
        requirePlace(place);
        return !minds.reservations.isTaken(agent.index(), place, kind().radius());
    }

    /** Reserves the ground that its body would cover there, until it is released or the agent is removed. */
    public void reserve(Vec3 place) {
        requirePlace(place);
        if (!isOver && simulation().contains(agent)) {
            reservations.add(minds.reservations.add(agent.index(), kind(), place));
        }
    }

    /** Undoes one {@link #reserve}. */
    public void release(Vec3 place) {
        requirePlace(place);
        for (int index = 0; index < reservations.size(); index++) {
            if (reservations.get(index).place.equals(place)) {
                minds.reservations.remove(reservations.remove(index));
                return;
            }
        }
    }

    /** Whether the agent holds a claim on the thing, or fewer than {@code capacity} others do. */
    public boolean mayClaim(String thing, int capacity) {
        int[] holders = minds.systems.claims.holdersOf(thing);
        return holders.length < capacity || Arrays.stream(holders).anyMatch(holder -> holder == agent.index());
    }

    /** Claims the thing of that name, such as a job or a bed, until it is released or the agent is removed. */
    public void claim(String thing) {
        Objects.requireNonNull(thing, "thing");
        if (!isOver && simulation().contains(agent)) {
            minds.systems.claims.add(agent.index(), thing);
        }
    }

    /** Undoes one {@link #claim}. */
    public void releaseClaim(String thing) {
        if (!isOver) {
            minds.systems.claims.remove(agent.index(), thing);
        }
    }

    @Override
    public @Nullable Way findWay(Vec3 from, Vec3 to, Options options) {
        return ways.find(from, to, options);
    }

    @Override
    public boolean canReach(Vec3 from, Vec3 to, Options options) {
        return ways.canReach(from, to, options);
    }

    @Override
    public void walkTo(Vec3 goal, Options options) {
        walk.walkTo(goal, options);
    }

    @Override
    public Progress progress() {
        return walk.progress();
    }

    @Override
    public void halt() {
        order(Order.STOP);
    }

    /** From eye to eye. An end that is not an agent is taken at the height of this agent's eye as it stands. */
    @Override
    public boolean isClear(Vec3 from, Vec3 to, @Nullable Object atStart, @Nullable Object atEnd) {
        minds.spend(ThinkingBudget.RAY);
        return minds.systems.world.space.canSee(
                from.x(),
                from.y(),
                from.z() + eyeHeightOf(atStart),
                to.x(),
                to.y(),
                to.z() + eyeHeightOf(atEnd),
                minds.hit);
    }

    @Override
    public @Nullable Vec3 aim() {
        return aim;
    }

    /** A runner cannot turn from its rail. */
    @Override
    public void aimAt(@Nullable Vec3 point) {
        if (point != null) {
            requirePlace(point);
        }
        boolean wasAimed = aim != null;
        aim = point;
        if (!simulation().contains(agent) || !ways.roamsFreely()) {
            return;
        }
        double heading = point == null
                ? Double.NaN
                : Angles.heading(
                        point.x() - position().x(), point.y() - position().y());
        // Turning wakes a body that rests.
        if (!wasAimed
                || status() == Status.MOVING
                || simulation().shooting().status(agent) != FireStatus.IDLE
                || !(Math.abs(Angles.wrap(heading - simulation().heading(agent))) < 1)) {
            minds.systems.firing.face(agent.index(), heading);
        }
    }

    @Override
    public @Nullable Vec3 positionOf(AgentId other) {
        return simulation().contains(other) ? simulation().position(other) : null;
    }

    void think(double now) {
        double elapsed = now - thoughtAt;
        thoughtAt = now;
        blackboard().set(Keys.POSITION, position());
        exchange();
        for (int index = 0; index < memories.length && !isOver; index++) {
            role.senses.get(index).sense(this, memories[index], elapsed);
        }
        noisesHeard = minds.noiseCount();
        minds.systems.projectiles.incoming.forget(agent.index());
        brain.update(elapsed);
        exchange();
    }

    /** Its finishing hooks run, and nothing of it is left in the simulation. */
    void end() {
        isOver = true;
        brain.resume();
        brain.stop(true);
        minds.systems.claims.forget(agent.index());
        reservations.forEach(minds.reservations::remove);
        reservations.clear();
    }

    void save(StateWriter out) {
        out.putDouble(thoughtAt);
        out.putLong(noisesHeard);
        out.putOptionalVec3(aim);
        out.putOptional(sharedKeys, SharedKeySync::save);
        out.putList(reservations, (reservation, same) -> {
            out.putVec3(reservation.place);
            out.putDouble(reservation.kind.radius());
        });
        for (double[] memory : memories) {
            out.putEach(memory);
        }
        walk.save(out);
        brain.save(out);
    }

    void restore(StateReader in) {
        thoughtAt = Require.between("the time of a thought", in.getDouble(), 0, minds.systems.clock.seconds);
        noisesHeard = in.getLong();
        aim = in.getOptional(Resume::vec3);
        sharedKeys = null;
        if (in.getBoolean()) {
            join(in.getString());
            Objects.requireNonNull(sharedKeys).restore(in);
        }
        reservations.clear();
        reservations.addAll(in.getList(this::readReservation));
        for (double[] memory : memories) {
            in.getDoubles(memory, memory.length);
        }
        walk.restore(in);
        brain.restore(in);
    }

    /** The body may have had another size when it reserved the place. */
    private Reservations.Reservation readReservation(StateReader in) {
        Vec3 place = Resume.vec3(in);
        return minds.reservations.add(agent.index(), kind().withRadius(in.getDouble()), place);
    }

    private void exchange() {
        if (sharedKeys != null && !isOver) {
            sharedKeys.exchange(blackboard());
        }
    }

    private double eyeHeightOf(@Nullable Object thing) {
        return thing instanceof AgentId other && simulation().contains(other)
                ? simulation().kind(other).eyeHeight(simulation().stance(other))
                : kind().eyeHeight();
    }

    private static void requirePlace(Vec3 place) {
        Require.coordinates("the place", place.x(), place.y(), place.z());
    }
}
