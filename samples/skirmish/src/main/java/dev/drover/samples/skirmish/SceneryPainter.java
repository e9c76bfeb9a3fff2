package dev.drover.samples.skirmish;

import com.badlogic.gdx.utils.ScreenUtils;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.state.Rng;
import java.util.List;
import java.util.stream.Stream;

/** Draws the map. All sizes are in metres. */
final class SceneryPainter {
    private static final int TUFTS = 260;
    private static final int RIPPLES = 45;
    private static final double CURRENT_METERS_PER_SECOND = 0.5;

    private final Canvas canvas;
    private final List<Vec2> tufts;
    private final List<Vec2> ripples;

    SceneryPainter(Canvas canvas) {
        this.canvas = canvas;
        tufts = scatter(TUFTS, new Rect(0, 0, Battlefield.WIDTH, Battlefield.HEIGHT));
        ripples = scatter(RIPPLES, Battlefield.RIVER.grown(-0.4));
    }

    void drawGround(double seconds) {
        ScreenUtils.clear(Palette.GRASS);
        tufts.forEach(tuft -> canvas.circle(Palette.TUFT, tuft, 0.14));
        canvas.rect(Palette.SAND, Battlefield.RIVER.grown(0.5));
        for (Side side : Side.values()) {
            canvas.rect(Palette.YARD, Battlefield.yard(side).union(Battlefield.wall(side)));
            drawMine(Battlefield.mine(side));
        }
        canvas.rect(Palette.WATER, Battlefield.RIVER);
        for (Vec2 ripple : ripples) {
            Vec2 at = new Vec2(ripple.x(), (ripple.y() + seconds * CURRENT_METERS_PER_SECOND) % Battlefield.HEIGHT);
            canvas.line(Palette.RIPPLE, at, at.plus(new Vec2(0, 0.8)), 0.08);
        }
        for (Vec2 tree : Battlefield.TREES) {
            canvas.circle(Palette.SHADOW, tree.plus(new Vec2(0.25, -0.3)), Battlefield.TREE_RADIUS);
            canvas.circle(Palette.LEAVES, tree, Battlefield.TREE_RADIUS);
            canvas.circle(Palette.SUNLIT_LEAVES, tree.plus(new Vec2(-0.2, 0.2)), Battlefield.TREE_RADIUS / 2);
        }
    }

    void drawBridge() {
        Rect deck = Battlefield.DECK.bounds();
        Rect whole = Battlefield.WEST_RAMP.bounds().union(Battlefield.EAST_RAMP.bounds());
        canvas.rect(Palette.SHADOW, new Rect(deck.x0(), deck.y0() - 0.7, deck.x1(), deck.y0()));
        canvas.rect(Palette.STONE, whole);
        canvas.rect(Palette.WOOD, deck);
        for (double x = whole.x0(); x <= whole.x1(); x += 0.5) {
            canvas.line(Palette.SHADOW, new Vec2(x, whole.y0()), new Vec2(x, whole.y1()), 0.05);
        }
        for (double y : new double[] {whole.y0(), whole.y1()}) {
            canvas.line(Palette.DARK_WOOD, new Vec2(whole.x0(), y), new Vec2(whole.x1(), y), 0.25);
        }
    }

    void drawWall(Gate gate) {
        Rect wall = Battlefield.wall(gate.owner);
        double y = wall.center().y();
        canvas.rect(Palette.DARK_STONE, wall);
        for (double x = wall.x0() + 0.5; x < wall.x1(); x++) {
            canvas.square(Palette.STONE, new Vec2(x, y), 0.3);
        }
        canvas.rect(Palette.YARD, gate.area);
        if (gate.isBroken()) {
            return;
        }
        Vec2 west = new Vec2(gate.area.x0(), y);
        Vec2 east = new Vec2(gate.area.x1(), y);
        // The line in the owner's colour shows that even an open gate stops the enemy.
        canvas.line(Palette.of(gate.owner), west, east, 0.2);
        drawLeaf(gate, west, 1);
        drawLeaf(gate, east, -1);
        if (gate.hitPoints() < Gate.HIT_POINTS) {
            canvas.bar(Palette.HEALTH, gate.area.center(), gate.area.width(), gate.hitPoints() / Gate.HIT_POINTS);
        }
    }

    /** The leaves look open only where the player may pass. The direction is 1 for the western one, or else -1. */
    private void drawLeaf(Gate gate, Vec2 hinge, int direction) {
        double degrees = gate.owner == Side.PLAYER && gate.isOpen() ? 65 : 0;
        Vec2 leaf = new Vec2(direction * gate.area.width() / 2, 0).rotated(direction * degrees);
        canvas.line(Palette.DARK_WOOD, hinge, hinge.plus(leaf), 0.45);
        canvas.square(Palette.of(gate.owner), hinge, 0.55);
    }

    private void drawMine(Rect mine) {
        canvas.rect(Palette.DARK_STONE, mine);
        canvas.rect(Palette.STONE, mine.grown(-0.25));
        for (int degrees = 0; degrees < 360; degrees += 72) {
            canvas.circle(Palette.GOLD, mine.center().plus(new Vec2(0.7, 0).rotated(degrees)), 0.33);
        }
    }

    private static List<Vec2> scatter(int count, Rect area) {
        Rng random = new Rng(count);
        return Stream.generate(() -> new Vec2(
                        area.x0() + random.nextDouble() * area.width(),
                        area.y0() + random.nextDouble() * area.height()))
                .limit(count)
                .toList();
    }
}
