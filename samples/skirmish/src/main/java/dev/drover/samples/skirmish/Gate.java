package dev.drover.samples.skirmish;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;

/** A fort's gate. Open, it admits its own side. Shut, it admits nobody. Broken, it admits all. */
final class Gate implements Saveable {
    static final int HIT_POINTS = 500;

    final Side owner;
    final Rect area;

    /** The cells of a gate stop only bodies. This solid takes the blows and the arrows. */
    final Solid door;

    private final Terrain terrain;
    private double hitPoints = HIT_POINTS;

    Gate(Terrain terrain, Side owner) {
        this.terrain = terrain;
        this.owner = owner;
        area = Battlefield.gateway(owner);

        door = Solid.box(new Vec3(area.x0(), area.y0(), 0), new Vec3(area.x1(), area.y1(), Battlefield.WALL_HEIGHT))
                .blocking(Mask.SHOTS, Mask.SIGHT);
        terrain.add(door);
        terrain.paint(area, cell -> cell.onlyFor(owner.team));
    }

    double hitPoints() {
        return hitPoints;
    }

    boolean isBroken() {
        return hitPoints <= 0;
    }

    boolean isOpen() {
        return terrain.cellAt(area.center().x(), area.center().y()).admits(owner.team);
    }

    /** Returns a sentence for the player. */
    String toggle() {
        if (isBroken()) {
            return "The gate is broken.";
        }
        boolean wasOpen = isOpen();
        terrain.paint(area, cell -> wasOpen ? cell.onlyFor() : cell.onlyFor(owner.team));
        return wasOpen ? "The gate is shut to all." : "The gate is open to your side.";
    }

    void damage(double amount) {
        hitPoints -= amount;
        if (isBroken()) {
            terrain.remove(door);
            terrain.paint(area, Cell::forEveryTeam);
        }
    }

    /** The cells and the door are saved with the terrain. */
    @Override
    public void save(StateWriter out) {
        out.putDouble(hitPoints);
    }

    @Override
    public void restore(StateReader in) {
        hitPoints = in.getDouble();
    }
}
