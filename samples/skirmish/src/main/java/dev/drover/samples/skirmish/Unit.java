package dev.drover.samples.skirmish;

import dev.drover.body.AgentId;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the game knows of an agent. Drover has the rest: its position, its orders and its reload. */
final class Unit {
    final AgentId id;
    final UnitType type;
    final Side side;

    /** What a building is to train, with the next first. */
    final List<UnitType> trainees = new ArrayList<>();

    double hitPoints;

    /** The seconds of one worker's labour that a building still needs. */
    double secondsToBuild;

    /** The seconds that it has spent on its present load of gold, or on its present trainee. */
    double secondsWorked;

    boolean carriesGold;

    /** The barge that it is aboard. */
    @Nullable
    AgentId carrier;

    Unit(AgentId id, UnitType type, Side side) {
        this.id = id;
        this.type = type;
        this.side = side;
        hitPoints = type.hitPoints;
    }

    boolean isBuilt() {
        return secondsToBuild <= 0;
    }

    boolean isAboard() {
        return carrier != null;
    }

    void save(StateWriter out) {
        id.save(out);
        out.putString(type.name());
        out.putString(side.name());
        out.putList(trainees, (trainee, writer) -> writer.putString(trainee.name()));
        out.putEach(hitPoints, secondsToBuild, secondsWorked);
        out.putBoolean(carriesGold);
        out.putOptional(carrier, AgentId::save);
    }

    static Unit read(StateReader in) {
        Unit unit = new Unit(AgentId.read(in), UnitType.valueOf(in.getString()), Side.valueOf(in.getString()));
        unit.trainees.addAll(in.getList(reader -> UnitType.valueOf(reader.getString())));
        unit.hitPoints = in.getDouble();
        unit.secondsToBuild = in.getDouble();
        unit.secondsWorked = in.getDouble();
        unit.carriesGold = in.getBoolean();
        unit.carrier = in.getOptional(AgentId::read);
        return unit;
    }
}
