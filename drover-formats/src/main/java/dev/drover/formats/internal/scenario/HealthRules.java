package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.IntKey;
import dev.drover.htn.Key;
import dev.drover.htn.RealKey;
import dev.drover.projectile.Blast;
import dev.drover.projectile.Shot;
import dev.drover.sim.Mind;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.Simulation;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps just enough health and damage for a scenario's fight to end. An agent or a solid with no health left is
 * removed.
 */
public final class HealthRules implements Saveable {
    /** A number of this name on a blackboard is kept up to date. */
    private static final String HEALTH = "health";

    /** The health of a kind, and the damage that it deals in a second while it engages in range. */
    record Stats(double health, double damage) {}

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final List<Solid> solids = new ArrayList<>();
    private double[] solidHealth = {};

    /** Health and damage are indexed by the agent's number. */
    private double[] health = {};

    private double[] damage = {};
    private boolean anyFiniteHealth;
    private boolean anyMelee;

    HealthRules(Simulation simulation, ScenarioAgents agents) {
        this.simulation = simulation;
        this.agents = agents;
    }

    static double readHealth(YamlValue value) {
        if (value.number(0, 1_000_000_000) == 0) {
            throw value.mustBe("above 0");
        }
        return value.number();
    }

    public boolean isInUse() {
        return anyFiniteHealth || !solids.isEmpty();
    }

    void add(Group group, Stats stats) {
        int end = group.first() + group.size();
        if (health.length < end) {
            health = Arrays.copyOf(health, end + end / 2);
            damage = Arrays.copyOf(damage, health.length);
        }
        Arrays.fill(health, group.first(), end, stats.health());
        Arrays.fill(damage, group.first(), end, stats.damage());
        anyFiniteHealth |= Double.isFinite(stats.health());
        anyMelee |= stats.damage() > 0;
    }

    void add(Solid solid, double amount) {
        solids.add(solid);
        solidHealth = Arrays.copyOf(solidHealth, solids.size());
        solidHealth[solids.size() - 1] = amount;
    }

    /** Writes the agent's health to its blackboard, if it can be hurt and that has a key for it. */
    void writeToBlackboard(AgentId agent) {
        double left = health[agents.numberOf(agent)];
        Mind mind = simulation.minds().of(agent).orElse(null);
        if (mind != null && Double.isFinite(left) && mind.blackboard().keys().has(HEALTH)) {
            Key<?> key = mind.blackboard().keys().get(HEALTH);
            if (key instanceof RealKey real) {
                mind.blackboard().set(real, left);
            } else if (key instanceof IntKey integer) {
                mind.blackboard().set(integer, (int) Math.ceil(left));
            }
        }
    }

    /** Applies the damage of the last step. All of it is dealt before any agent is removed. */
    public void applyDamage(double dt) {
        List<AgentId> hurt = new ArrayList<>();
        for (Blast blast : simulation.shooting().blasts()) {
            blast.victims()
                    .forEach(victim -> damageAgent(victim, blast.shot().weapon().damage(), hurt));
        }
        for (Shot shot : simulation.endedShots()) {
            if (shot.obstacle() instanceof AgentId struck && !shot.hasExploded()) {
                damageAgent(struck, shot.weapon().damage(), hurt);
            } else if (shot.obstacle() instanceof Solid solid && solids.contains(solid)) {
                damageSolid(solids.indexOf(solid), shot.weapon().damage());
            }
        }
        for (AgentId agent : anyMelee ? simulation.agents() : List.<AgentId>of()) {
            int number = agents.numberOf(agent);
            if (number >= 0 && damage[number] > 0 && attacks(agent)) {
                simulation.target(agent).ifPresent(target -> damageAgent(target, damage[number] * dt, hurt));
                if (simulation.queries().order(agent).spec() instanceof OrderSpec.EngageOrder engage) {
                    engage.target()
                            .solid()
                            .filter(solids::contains)
                            .ifPresent(solid -> damageSolid(solids.indexOf(solid), damage[number] * dt));
                }
            }
        }
        for (AgentId agent : hurt) {
            if (simulation.contains(agent) && health[agents.numberOf(agent)] <= 0) {
                simulation.remove(agent);
            } else if (simulation.contains(agent)) {
                writeToBlackboard(agent);
            }
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putDoubles(health, agents.size());
        out.putEach(solidHealth);
    }

    @Override
    public void restore(StateReader in) {
        in.getDoubles(health, agents.size());
        in.getDoubles(solidHealth, solidHealth.length);
    }

    /** A follower that is in range has another status. */
    private boolean attacks(AgentId agent) {
        Status status = simulation.status(agent);
        return (status == Status.HOLDING || status == Status.AWAY)
                && simulation.isInRange(agent)
                && !simulation.isStunned(agent);
    }

    private void damageAgent(AgentId agent, double amount, List<AgentId> hurt) {
        if (amount > 0 && simulation.contains(agent) && agents.numberOf(agent) >= 0) {
            health[agents.numberOf(agent)] -= amount;
            hurt.add(agent);
        }
    }

    private void damageSolid(int solid, double amount) {
        solidHealth[solid] -= amount;
        if (solidHealth[solid] <= 0) {
            simulation.terrain().remove(solids.get(solid));
        }
    }
}
