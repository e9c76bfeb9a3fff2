package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.level.CostReader;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.world.Cell;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reads what a legend or a {@code paint} says of open ground: its cost, its speed and the teams that may enter it. */
final class GroundReader {
    static final List<String> KEYS = List.of("cost", "speed", "onlyFor");

    private final CostReader costs;
    private final Supplier<Map<String, Integer>> teams;

    /** The teams' numbers are asked for only if a gate needs them. */
    GroundReader(CostReader costs, Supplier<Map<String, Integer>> teams) {
        this.costs = costs;
        this.teams = teams;
    }

    /** Returns a function that applies those of the {@link #KEYS} that the entry has. */
    UnaryOperator<Cell> read(YamlMap entry) {
        UnaryOperator<Cell> cost = entry.has("cost")
                ? costs.read(entry.get("cost"), Cell::withCost, Cell::withCost, Cell.OPEN)
                : UnaryOperator.identity();
        UnaryOperator<Cell> speed = entry.has("speed") ? costs.readSpeed(entry.get("speed")) : UnaryOperator.identity();
        UnaryOperator<Cell> gate = entry.has("onlyFor") ? gate(entry.get("onlyFor")) : UnaryOperator.identity();
        return cell -> gate.apply(speed.apply(cost.apply(cell)));
    }

    /** The numbers of the teams in an {@code onlyFor}, or nothing for {@code everyone}. */
    Optional<int[]> teamsIn(YamlValue value) {
        if (value.is("everyone")) {
            return Optional.empty();
        }
        if (!value.isList()) {
            throw value.mustBe("a list of teams, or everyone");
        }
        Map<String, Integer> named = teams.get();
        return Optional.of(
                value.list().stream().mapToInt(name -> name.pick("team", named)).toArray());
    }

    private UnaryOperator<Cell> gate(YamlValue value) {
        Optional<int[]> admitted = teamsIn(value);
        return cell -> admitted.map(cell::onlyFor).orElseGet(cell::forEveryTeam);
    }
}
