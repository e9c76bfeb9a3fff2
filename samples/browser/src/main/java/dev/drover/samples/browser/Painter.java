package dev.drover.samples.browser;

import dev.drover.body.AgentId;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws the game, in the level's coordinates. */
final class Painter {
    private static final String TEAL = "#35d6c3";
    private static final String AMBER = "#ffb04a";

    /** In seconds: a soldier's trail reaches back to where it was so long ago. */
    private static final double TRAIL = 0.35;

    private static final int GRID = 8;
    private static final int SIGHT_RAYS = 52;

    private final CanvasRenderingContext2D pen;
    private final Game game;
    private final Simulation simulation;
    private final float[] poses;
    private final float[] velocities;
    private final Hit hit = new Hit();

    Painter(CanvasRenderingContext2D pen, Game game) {
        this.pen = pen;
        this.game = game;
        simulation = game.simulation;
        poses = new float[4 * simulation.indexLimit()];
        velocities = new float[2 * simulation.indexLimit()];
    }

    /** The share says how far the frame lies between the last two steps. */
    void draw(double share, boolean showsFlow) {
        simulation.readPoses(poses, share);
        simulation.readVelocities(velocities);
        drawGround();
        if (showsFlow) {
            drawFlow();
        }
        drawSight();
        drawWalls();
        pen.setLineCap("round");
        drawArmy(Game.Side.TEAL, TEAL);
        drawArmy(Game.Side.AMBER, AMBER);
        drawCharacter(game.agents(Game.Side.THIEF).get(0), "#ff5d8f");
        drawCharacter(game.guard.agent(), "#f4f7ff");
    }

    private void drawGround() {
        pen.setFillStyle("#111827");
        pen.fillRect(0, 0, Game.WIDTH, Game.HEIGHT);
        pen.beginPath();
        for (int x = GRID; x < Game.WIDTH; x += GRID) {
            addLine(x, 0, x, Game.HEIGHT);
        }
        for (int y = GRID; y < Game.HEIGHT; y += GRID) {
            addLine(0, y, Game.WIDTH, y);
        }
        stroke("#1a2438", 0.12);
    }

    /** Each run of wall cells in a row is one rectangle. */
    private void drawWalls() {
        Terrain terrain = simulation.terrain();
        pen.beginPath();
        for (int y = 0; y < Game.HEIGHT; y++) {
            for (int x = 0, start = 0; x <= Game.WIDTH; x++) {
                if (x == Game.WIDTH || !terrain.cell(x, y).isBlocked()) {
                    if (start < x) {
                        pen.rect(start, y, x - start, 1);
                    }
                    start = x + 1;
                }
            }
        }
        stroke("#64779f", 0.35);
        pen.setFillStyle("#33415f");
        pen.fill();
    }

    /** The library describes its own fields and paths. */
    private void drawFlow() {
        pen.beginPath();
        simulation.draw(new DebugDraw() {
            @Override
            public boolean wants(Ink ink) {
                return ink == Ink.FLOW || ink == Ink.PATH;
            }

            @Override
            public double arrowSpacing() {
                return 3;
            }

            @Override
            public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
                if (wants(ink)) {
                    addLine(x0, y0, x1, y1);
                }
            }
        });
        stroke("#5a70a0", 0.14);
    }

    private void drawSight() {
        int at = 4 * game.guard.agent().index();
        double x = poses[at];
        double y = poses[at + 1];
        pen.beginPath();
        pen.moveTo(x, y);
        for (int ray = 0; ray <= SIGHT_RAYS; ray++) {
            double heading = poses[at + 3] + Guard.SIGHT_ANGLE * ((double) ray / SIGHT_RAYS - 0.5);
            double dx = Guard.SIGHT_RANGE * Angles.cos(heading);
            double dy = Guard.SIGHT_RANGE * Angles.sin(heading);
            double clear =
                    simulation.space().sweep(Shape.POINT, x, y, 1, dx, dy, 0, Mask.SIGHT, hit) ? hit.fraction() : 1;
            pen.lineTo(x + clear * dx, y + clear * dy);
        }
        String color = Guard.seesThief(game.guard.blackboard()) ? "#ff5d8f" : "#c9d6ff";
        CanvasGradient fading = pen.createRadialGradient(x, y, 0, x, y, Guard.SIGHT_RANGE);
        fading.addColorStop(0, color + "66");
        fading.addColorStop(1, color + "10");
        pen.setFillStyle(fading);
        pen.fill();
    }

    private void drawArmy(Game.Side side, String color) {
        double width = 2 * Game.SOLDIER.radius();
        addTrails(side, TRAIL);
        stroke(color + "38", 0.7 * width);
        // A line of next to no length is a dot, and far cheaper than a circle.
        addTrails(side, 0);
        stroke(color, 0.92 * width);
    }

    private void addTrails(Game.Side side, double seconds) {
        pen.beginPath();
        for (AgentId agent : game.agents(side)) {
            double x = poses[4 * agent.index()];
            double y = poses[4 * agent.index() + 1];
            addLine(
                    x,
                    y,
                    x + 0.001 - seconds * velocities[2 * agent.index()],
                    y - seconds * velocities[2 * agent.index() + 1]);
        }
    }

    private void drawCharacter(AgentId agent, String color) {
        int at = 4 * agent.index();
        double radius = simulation.kind(agent).radius();
        pen.beginPath();
        pen.arc(poses[at], poses[at + 1], radius, 0, 2 * Math.PI);
        pen.setFillStyle(color);
        pen.fill();
        pen.beginPath();
        pen.arc(poses[at], poses[at + 1], radius + 0.7, 0, 2 * Math.PI);
        stroke(color + "99", 0.2);
    }

    private void addLine(double x0, double y0, double x1, double y1) {
        pen.moveTo(x0, y0);
        pen.lineTo(x1, y1);
    }

    private void stroke(String color, double width) {
        pen.setStrokeStyle(color);
        pen.setLineWidth(width);
        pen.stroke();
    }
}
