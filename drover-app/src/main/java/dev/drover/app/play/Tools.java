package dev.drover.app.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import dev.drover.sim.Simulation;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the mouse does in the scene. */
final class Tools extends InputAdapter {
    enum Tool {
        SELECT("Drag a box to select. Right click: go there. With Shift: queue it. With Ctrl: fight on the way."),
        WALLS("Left button: build. Right button: clear."),
        THREAT("Those selected, or else all, flee the pointer and take cover from it.");

        final String help;

        Tool(String help) {
            this.help = help;
        }
    }

    /** A box of fewer pixels is a click, which reaches that far. */
    private static final int CLICK = 12;

    /** The threat's team, which no file comes near. */
    private static final int THREAT_TEAM = Simulation.MAX_TEAMS - 1;

    private final Session session;
    private final Viewer viewer;
    private Tool tool = Tool.SELECT;
    private List<AgentId> selection = new ArrayList<>();
    private int loads;
    private int button = -1;
    private Vec2 pressed = new Vec2(0, 0);
    private Vec2 pointer = new Vec2(0, 0);

    Tools(Session session, Viewer viewer) {
        this.session = session;
        this.viewer = viewer;
    }

    Tool tool() {
        return tool;
    }

    void use(Tool next) {
        threat().ifPresent(session.simulation()::remove);
        tool = next;
    }

    /** Those who are still there. */
    List<AgentId> selection() {
        selection.removeIf(
                agent -> loads != session.loads() || !session.simulation().contains(agent));
        return selection;
    }

    void select(List<AgentId> agents) {
        selection = new ArrayList<>(agents);
        loads = session.loads();
    }

    void order(Order order) {
        Simulation simulation = session.simulation();
        session.attempt(() -> {
            if (Keyboard.isDown(Input.Keys.SHIFT_LEFT, Input.Keys.SHIFT_RIGHT)) {
                simulation.queue(selection(), order);
            } else {
                simulation.order(selection(), order);
            }
        });
    }

    /** In pixels, while one is being dragged. */
    Optional<Rect> box() {
        return tool == Tool.SELECT && button == Input.Buttons.LEFT
                ? Optional.of(around(pressed).union(around(pointer)))
                : Optional.empty();
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int which) {
        button = which;
        pressed = new Vec2(x, y);
        pointer = pressed;
        if (tool == Tool.SELECT && which == Input.Buttons.RIGHT && !selection().isEmpty()) {
            viewer.groundAt(x, y).map(this::orderTo).ifPresent(this::order);
        }
        return touchDragged(x, y, finger);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        Vec2 before = pointer;
        pointer = new Vec2(x, y);
        if (button == Input.Buttons.MIDDLE) {
            viewer.pan((float) (before.x() - x), (float) (before.y() - y));
        } else if (tool == Tool.WALLS && button >= 0) {
            viewer.groundAt((int) before.x(), (int) before.y())
                    .ifPresent(from -> viewer.groundAt(x, y).ifPresent(to -> paint(from, to)));
        }
        return mouseMoved(x, y);
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        if (tool == Tool.THREAT && x > Sidebar.WIDTH) {
            viewer.groundAt(x, y)
                    .filter(at -> session.simulation().terrain().bounds().contains(at.x(), at.y()))
                    .ifPresent(at -> session.attempt(() -> menace(at)));
        }
        return true;
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int which) {
        box().ifPresent(this::selectIn);
        button = -1;
        return true;
    }

    @Override
    public boolean scrolled(float across, float amount) {
        viewer.zoom((float) Math.pow(1.2, amount), Gdx.input.getX(), Gdx.input.getY());
        return true;
    }

    /**
     * The order of a right click, which sends agents to the floor that is in sight. Flyers keep their height, unless
     * one storey is shown: they then go to a metre above its floor.
     */
    private Order orderTo(Vec2 place) {
        boolean allFly = selection.stream()
                .allMatch(agent -> session.simulation().kind(agent).locomotion() == Locomotion.FLYER);
        Destination goal = viewer.floorAt(place)
                .filter(floor -> !allFly || viewer.floor.isPresent())
                .map(floor -> allFly
                        ? floor.plus(
                                new Vec3(0, 0, session.simulation().terrain().scale()))
                        : floor)
                .map(at -> Destination.point(at.x(), at.y(), at.z()))
                .orElseGet(() -> Destination.point(place.x(), place.y()));
        double radius = session.simulation().kind(selection.get(0)).radius();
        boolean fights = Keyboard.isDown(Input.Keys.CONTROL_LEFT, Input.Keys.CONTROL_RIGHT);
        return fights
                ? Order.attackMove(goal, Targeting.DEFAULTS.withRange(radius).withSight(25 * radius))
                : Order.moveTo(goal);
    }

    private void selectIn(Rect box) {
        Simulation simulation = session.simulation();
        Function<AgentId, Vec2> pixel = agent -> viewer.pixelOf(simulation
                .position(agent)
                .plus(new Vec3(0, 0, simulation.kind(agent).centerHeight())));
        boolean isClick = box.width() + box.height() < CLICK;
        Rect reach = isClick ? box.grown(2 * CLICK) : box;
        Stream<AgentId> inside = simulation.agents().stream()
                .filter(viewer::shows)
                .filter(agent -> reach.contains(
                        pixel.apply(agent).x(), pixel.apply(agent).y()));
        select((isClick
                        ? inside
                                .min(Comparator.comparingDouble(
                                        agent -> pixel.apply(agent).distanceTo(pointer)))
                                .stream()
                        : inside)
                .toList());
    }

    /** Every cell on the way, since a quick stroke skips many. The brush is wider on a large map. */
    private void paint(Vec2 from, Vec2 to) {
        Terrain terrain = session.simulation().terrain();
        double cell = terrain.cellSize();
        int dabs = (int) Math.min(4 * Terrain.MAX_SIDE, 1 + 4 * from.distanceTo(to) / cell);
        for (int dab = 0; dab <= dabs; dab++) {
            Rect brush = around(from.plus(to.minus(from).times((double) dab / dabs)))
                    .grown(Math.max(0.25 * cell, terrain.bounds().width() / 400));
            terrain.fill(brush, button == Input.Buttons.LEFT ? Cell.WALL : Cell.OPEN);
        }
    }

    /** The threat is an agent that the mouse moves, so that those who flee it read its place afresh. */
    private void menace(Vec2 at) {
        Simulation simulation = session.simulation();
        if (threat().isEmpty()) {
            List<AgentId> prey = selection().isEmpty() ? simulation.agents() : selection();
            double cell = simulation.terrain().cellSize();
            AgentId threat = simulation.spawn(Kind.of(0.5 * cell, 8 * cell), THREAT_TEAM, at.x(), at.y());
            simulation.order(threat, Order.MANUAL);
            simulation.order(
                    prey, Order.retreat(ManeuverSettings.DEFAULTS.withCoverRange(6 * cell), Quarry.agent(threat)));
        }
        threat().ifPresent(threat -> simulation
                .edits()
                .setPosition(
                        threat, at.x(), at.y(), viewer.floorAt(at).map(Vec3::z).orElse(0.0)));
    }

    /** It is looked up, since a rewind or a reload may have brought or taken it. */
    private Optional<AgentId> threat() {
        return session.simulation().agents().stream()
                .filter(agent -> session.simulation().team(agent) == THREAT_TEAM)
                .findFirst();
    }

    private static Rect around(Vec2 point) {
        return new Rect(point.x(), point.y(), point.x(), point.y());
    }
}
