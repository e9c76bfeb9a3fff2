package dev.drover.app.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.drover.app.picture.Storey;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.debug.Colors;
import dev.drover.debug.Ink;
import dev.drover.gdx.Axes;
import dev.drover.gdx.ShapeDraw;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Simulation;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the simulation from above, from the side or through its camera. */
final class Viewer {
    enum View {
        ABOVE,
        SIDE,
        CAMERA
    }

    /** The reasons of more agents would hide the picture. */
    private static final int MOST_INSPECTED = 30;

    private static final int OUTSIDE = 0xDFE2E7;

    final Overlays overlays;
    View view = View.ABOVE;

    /** The height of the floor that is shown from above. With none, nothing is cut away. */
    OptionalDouble floor = OptionalDouble.empty();

    private final Session session;
    private final Map<Axes, ShapeDraw> draws = new EnumMap<>(Axes.class);
    private final OrthographicCamera flat = new OrthographicCamera();
    private final PerspectiveCamera deep = new PerspectiveCamera(60, 1, 1);
    private final Hit hit = new Hit();
    private @Nullable LevelDrawing level;
    private float[] poses = {};
    private @Nullable Path shown;

    Viewer(Session session, ShapeRenderer shapes) {
        this.session = session;
        overlays = new Overlays(session);
        Stream.of(Axes.values()).forEach(axes -> draws.put(axes, new ShapeDraw(shapes, axes)));
    }

    void nextView() {
        view = view == View.ABOVE
                ? View.SIDE
                : view == View.SIDE && session.simulation().camera().isPresent() ? View.CAMERA : View.ABOVE;
        fit();
    }

    /** Shows the whole map, beside the sidebar. */
    void fit() {
        Rect map = session.simulation().terrain().bounds();
        double bottom = level().lowest();
        double height = view == View.ABOVE ? map.height() : 1.3 * Math.max(map.width() / 8, level().highest() - bottom);
        flat.setToOrtho(isYDown(), Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        flat.zoom = (float)
                (1.04 * Math.max(map.width() / (flat.viewportWidth - Sidebar.WIDTH), height / flat.viewportHeight));
        flat.position.set(
                (float) map.center().x() - Sidebar.WIDTH / 2f * flat.zoom,
                (float) (view == View.ABOVE ? map.center().y() : bottom + height / 2),
                0);
        flat.update();
    }

    /** The level as this view shows it. */
    LevelDrawing level() {
        Terrain terrain = session.simulation().terrain();
        if (level == null || !level.shows(terrain, storey(), view == View.ABOVE)) {
            level = new LevelDrawing(terrain, storey(), view == View.ABOVE);
        }
        return level;
    }

    /** Whether the agent has a body, and that is not on a storey which is cut away. */
    boolean shows(AgentId agent) {
        Simulation simulation = session.simulation();
        return simulation.status(agent) != Status.AWAY
                && simulation.position(agent).z() <= storey().top();
    }

    void pan(float right, float down) {
        flat.translate(right * flat.zoom, (isYDown() ? down : -down) * flat.zoom);
        flat.update();
    }

    /** What is under that pixel stays there. */
    void zoom(float factor, int x, int y) {
        float cell = (float) session.simulation().terrain().cellSize();
        pan(x - flat.viewportWidth / 2, y - flat.viewportHeight / 2);
        flat.zoom = MathUtils.clamp(flat.zoom * factor, cell / 400, cell * 20);
        pan(flat.viewportWidth / 2 - x, flat.viewportHeight / 2 - y);
    }

    /** The point of the map under a pixel. There is none from the side. */
    Optional<Vec2> groundAt(int x, int y) {
        return view == View.SIDE
                ? Optional.empty()
                : axes().pick(camera(), x, y).map(Vec3::xy);
    }

    /** The floor that is in sight at a place of the map. It is empty if the level has no storeys. */
    Optional<Vec3> floorAt(Vec2 place) {
        Terrain terrain = session.simulation().terrain();
        double top = Math.min(storey().top(), level().highest() + terrain.scale());
        double z = terrain.floorBelow(
                Shape.POINT, place.x(), place.y(), top, top - level().lowest() + terrain.scale(), hit);
        return terrain.mayHaveStoreys() && Double.isFinite(z)
                ? Optional.of(new Vec3(place.x(), place.y(), Math.rint(1000 * z) / 1000))
                : Optional.empty();
    }

    /** From the top left of the window. */
    Vec2 pixelOf(Vec3 point) {
        Vector3 pixel = camera().project(axes().toGdx(point, new Vector3()));
        return new Vec2(pixel.x, Gdx.graphics.getHeight() - pixel.y);
    }

    void draw(List<AgentId> selection) {
        Simulation simulation = session.simulation();
        prepare(simulation);
        ShapeDraw draw = Objects.requireNonNull(draws.get(axes()));
        overlays.applyTo(draw, view == View.ABOVE);
        ScreenUtils.clear(Widgets.color(view == View.ABOVE ? OUTSIDE : Colors.SKY), true);
        draw.begin(camera());
        Rect map = simulation.terrain().bounds();
        double below = -0.01 * simulation.terrain().cellSize();
        if (simulation.terrain().hasGround()) {
            draw.block(
                    view == View.ABOVE ? Ink.GROUND : Ink.UNEVEN,
                    new double[] {map.x0(), map.y0(), map.x1(), map.y0(), map.x1(), map.y1(), map.x0(), map.y1()},
                    -map.width(),
                    new double[] {below, below, below, below});
        }
        draw.setShown(Ink.BODY, false);
        level().drawOn(draw);
        simulation.drawAgents(new StoreyFilter(draw, storey()));
        draw.setShown(Ink.BODY, true);
        drawBodies(simulation, draw, selection);
        selection.stream()
                .filter(this::shows)
                .limit(MOST_INSPECTED)
                .forEach(agent -> simulation.inspector().draw(agent, draw));
        draw.end();
    }

    private void prepare(Simulation simulation) {
        if (!session.file().equals(shown) && session.mistake().isEmpty()) {
            shown = session.file();
            view = simulation.camera().isPresent()
                    ? View.CAMERA
                    : session.runner().isPresent() ? View.SIDE : View.ABOVE;
            overlays.reset(simulation.count() <= MOST_INSPECTED && view != View.CAMERA);
            floor = OptionalDouble.empty();
            fit();
        } else if (flat.viewportWidth != Gdx.graphics.getWidth() || flat.viewportHeight != Gdx.graphics.getHeight()) {
            fit();
        }
        if (view == View.CAMERA) {
            deep.viewportWidth = flat.viewportWidth;
            deep.viewportHeight = flat.viewportHeight;
            deep.near = (float) (0.1 * simulation.terrain().cellSize());
            deep.far = 5000 * deep.near;
            simulation.camera().ifPresentOrElse(camera -> Axes.Y_UP.aim(deep, camera), this::nextView);
        }
    }

    /** As a game would: from poses between the last two ticks. The camera shows the last tick, so its view does too. */
    private void drawBodies(Simulation simulation, ShapeDraw draw, List<AgentId> selection) {
        poses = poses.length < 4 * simulation.indexLimit() ? new float[8 * simulation.indexLimit()] : poses;
        simulation.readPoses(poses, view == View.CAMERA ? 1 : session.share());
        for (AgentId agent : selection.stream().filter(this::shows).toList()) {
            int at = 4 * agent.index();
            double radius = Math.max(1.3 * simulation.kind(agent).radius(), view == View.ABOVE ? 3 * flat.zoom : 0);
            draw.pillar(Ink.PLATFORM, poses[at], poses[at + 1], radius, poses[at + 2], poses[at + 2] + radius / 4);
        }
        for (AgentId agent : simulation.agents()) {
            int at = 4 * agent.index();
            Kind kind = simulation.kind(agent);
            if (!shows(agent)) {
                continue;
            }
            if (isCovered(poses[at], poses[at + 1], poses[at + 2] + kind.centerHeight())) {
                draw.circle(Ink.BODY, poses[at], poses[at + 1], poses[at + 2], kind.radius());
                draw.body(
                        agent.index(),
                        simulation.team(agent),
                        poses[at],
                        poses[at + 1],
                        poses[at + 2],
                        kind.radius() / 2,
                        kind.height(),
                        poses[at + 3]);
            } else if (kind.locomotion() == Locomotion.FLYER) {
                draw.flyer(
                        agent.index(),
                        simulation.team(agent),
                        poses[at],
                        poses[at + 1],
                        poses[at + 2],
                        kind.radius(),
                        poses[at + 3]);
            } else {
                draw.body(
                        agent.index(),
                        simulation.team(agent),
                        poses[at],
                        poses[at + 1],
                        poses[at + 2],
                        kind.radius(),
                        kind.height(simulation.stance(agent)),
                        poses[at + 3]);
            }
        }
    }

    /** Whether a roof or a bridge that is shown lies over the point. A body there is drawn as a ring round a dot. */
    private boolean isCovered(double x, double y, double z) {
        Terrain terrain = session.simulation().terrain();
        double range = Math.min(storey().top(), level().highest()) - z;
        return view == View.ABOVE
                && range > 0
                && terrain.mayHaveStoreys()
                && terrain.raycast(x, y, z, 0, 0, range, Mask.MOVEMENT, hit);
    }

    private Storey storey() {
        return view == View.ABOVE && floor.isPresent()
                ? Storey.at(floor.getAsDouble(), session.simulation().terrain().scale())
                : Storey.ALL;
    }

    /** From above, y runs down on a map of cells, as in its editor, and up on a 3D level. */
    private boolean isYDown() {
        return view == View.ABOVE && session.simulation().terrain().hasGround();
    }

    private Axes axes() {
        return view == View.ABOVE ? Axes.TOP_DOWN : view == View.SIDE ? Axes.SIDE_ON : Axes.Y_UP;
    }

    private Camera camera() {
        return view == View.CAMERA ? deep : flat;
    }
}
