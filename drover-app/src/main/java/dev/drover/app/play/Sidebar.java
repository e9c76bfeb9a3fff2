package dev.drover.app.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import dev.drover.body.AgentId;
import dev.drover.geometry.Rect;
import dev.drover.htn.Step;
import dev.drover.replay.internal.Decimals;
import dev.drover.replay.internal.Narrator;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out all that is drawn over the scene: the sidebar, the chosen agent's card, and a mistake. */
final class Sidebar {
    static final int WIDTH = 270;
    private static final int MARGIN = 10;
    private static final int CARD = 300;
    private static final int ALARM = 0xA04100;

    private record Choice(String name, boolean isOn, Runnable action) {}

    private final Session session;
    private final Viewer viewer;
    private final Tools tools;
    private final Widgets widgets;
    private final Tuning tuning;
    private final List<Path> examples;
    private boolean isPicking;
    private double y;

    Sidebar(Session session, Viewer viewer, Tools tools, Widgets widgets, Path folder) {
        this.session = session;
        this.viewer = viewer;
        this.tools = tools;
        this.widgets = widgets;
        tuning = new Tuning(session);
        File[] files = Objects.requireNonNullElse(
                folder.toFile().listFiles((same, name) -> name.endsWith(".yaml")), new File[0]);
        examples = Stream.of(files)
                .filter(file -> !new FileHandle(file).readString("UTF-8").contains("\nnetworks:"))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    void draw() {
        widgets.begin();
        y = MARGIN;
        buttons(1, List.of(new Choice("Scene: " + nameOf(session.file()), isPicking, () -> isPicking = !isPicking)));
        if (isPicking) {
            buttons(
                    2,
                    examples.stream()
                            .map(file -> new Choice(nameOf(file), false, () -> {
                                isPicking = false;
                                session.open(file);
                            }))
                            .toList());
        } else {
            controls();
        }
        widgets.panel(new Rect(0, 0, WIDTH, Gdx.graphics.getHeight()), Widgets.PANEL, () -> {});
        if (tools.selection().size() == 1) {
            card(tools.selection().get(0));
        }
        if (!session.mistake().isEmpty()) {
            double top = Gdx.graphics.getHeight() - 110;
            widgets.text(
                    session.mistake(),
                    Widgets.TEXT,
                    WIDTH + MARGIN,
                    top + MARGIN,
                    Gdx.graphics.getWidth() - WIDTH - 2 * MARGIN);
            widgets.panel(
                    new Rect(WIDTH, top, Gdx.graphics.getWidth(), Gdx.graphics.getHeight()),
                    ALARM,
                    session::dismissMistake);
        }
        tools.box().ifPresent(box -> widgets.outline(box, Widgets.PANEL));
        widgets.end();
    }

    private void controls() {
        Simulation simulation = session.simulation();
        note(String.format(
                Locale.ROOT,
                "%.1f s     %,d agents     %d fps",
                session.seconds(),
                simulation.count(),
                Gdx.graphics.getFramesPerSecond()));
        buttons(
                4,
                List.of(
                        new Choice("Restart", false, session::restart),
                        new Choice("Back", false, session::rewind),
                        new Choice("Pause", session.isPaused, () -> session.isPaused = !session.isPaused),
                        new Choice("Step", false, session::pauseAndStep)));
        widgets.slider(
                "time",
                Tuning.text(session.speed) + "x",
                row(),
                (Math.log(session.speed) / Math.log(2) + 3) / 6,
                share -> session.speed = Math.pow(2, Math.rint(6 * share - 3)));
        note("Mouse");
        buttons(
                3,
                Stream.of(Tools.Tool.values())
                        .map(tool -> new Choice(title(tool), tools.tool() == tool, () -> tools.use(tool)))
                        .toList());
        note(session.runner().isPresent() ? "The arrows and the space bar take over the runner." : tools.tool().help);
        buttons(1, List.of(new Choice("View: " + title(viewer.view), false, viewer::nextView)));
        buttons(
                4,
                Overlays.names().stream()
                        .map(name -> new Choice(name, viewer.overlays.isOn(name), () -> viewer.overlays.toggle(name)))
                        .toList());
        viewer.overlays
                .influenceName()
                .ifPresent(name ->
                        buttons(1, List.of(new Choice("Influence: " + name, false, viewer.overlays::nextInfluence))));
        if (viewer.view == Viewer.View.ABOVE && simulation.terrain().mayHaveStoreys()) {
            storeySlider();
        }
        Stream.concat(tools.selection().stream(), simulation.agents().stream())
                .filter(agent -> !tuning.kindOf(agent).isEmpty())
                .findFirst()
                .ifPresent(this::sliders);
        note(
                "P pause    . step    , back    R restart\n1 2 3 tools    V view    0 see all\nA select all    H hold    S stop\nWheel: zoom. Middle button: pan.");
    }

    /** It moves by half metres, and at its end shows all storeys. */
    private void storeySlider() {
        double lowest = viewer.level().lowest();
        double range = viewer.level().highest() - lowest;
        double step = session.simulation().terrain().scale() / 2;
        OptionalDouble floor = viewer.floor;
        widgets.slider(
                "storey",
                floor.isPresent() ? "at height " + Tuning.text(floor.getAsDouble()) : "all",
                row(),
                floor.isPresent() ? (floor.getAsDouble() - lowest) / range : 1,
                share -> viewer.floor = share * range > range - step
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(step * Math.rint((lowest + share * range) / step)));
    }

    private void sliders(AgentId agent) {
        note("Kind: " + tuning.kindOf(agent));
        for (Tuning.Dial dial : tuning.dialsOf(agent)) {
            widgets.slider(
                    dial.key(),
                    Tuning.text(dial.value()),
                    row(),
                    dial.value() / dial.most(),
                    share -> session.attempt(
                            () -> dial.set().accept(Double.parseDouble(Tuning.text(share * dial.most())))));
        }
        buttons(
                1,
                List.of(new Choice(
                        "Copy as YAML",
                        false,
                        () -> session.attempt(() -> Gdx.app.getClipboard().setContents(tuning.yaml(agent))))));
    }

    private void card(AgentId agent) {
        Simulation simulation = session.simulation();
        StringJoiner lines = new StringJoiner("\n");
        lines.add(session.scenario()
                        .flatMap(scenario -> scenario.groupOf(agent))
                        .map(group -> group + ", ")
                        .orElse("") + "agent " + agent.index() + ", of " + session.nameOfTeam(simulation.team(agent)));
        lines.add(title(simulation.status(agent))).add("Order: " + Narrator.orderOf(simulation, agent));
        simulation.minds().of(agent).map(Mind::brain).ifPresent(brain -> {
            Set<String> running = brain.runningTasks().stream().map(Step::path).collect(Collectors.toSet());
            lines.add("\nPlan:");
            brain.currentPlan()
                    .ifPresent(plan -> plan.tasks()
                            .forEach(task -> lines.add((running.contains(task.path()) ? "> " : "   ") + task.name())));
            lines.add("");
            brain.blackboard()
                    .keys()
                    .all()
                    .forEach(key -> lines.add(key + " = " + brain.blackboard().describe(key)));
        });
        double left = Gdx.graphics.getWidth() - CARD;
        double height = widgets.text(
                Decimals.rounded(lines.toString()), Widgets.TEXT, left + MARGIN, MARGIN, CARD - 2 * MARGIN);
        widgets.panel(
                new Rect(left, 0, left + CARD, height + 3 * MARGIN), Widgets.PANEL, () -> tools.select(List.of()));
    }

    private void buttons(int across, List<Choice> choices) {
        for (int first = 0; first < choices.size(); first += across) {
            Rect row = row();
            double pitch = Math.floor((row.width() + 3) / across);
            for (int at = first; at < Math.min(choices.size(), first + across); at++) {
                double left = row.x0() + (at - first) * pitch;
                widgets.button(
                        choices.get(at).name(),
                        new Rect(left, row.y0(), left + pitch - 3, row.y1()),
                        choices.get(at).isOn(),
                        choices.get(at).action());
            }
        }
    }

    private void note(String text) {
        y += widgets.text(text, Widgets.QUIET, MARGIN, y + 9, WIDTH - 2 * MARGIN) + 19;
    }

    private Rect row() {
        y += Widgets.ROW;
        return new Rect(MARGIN, y - Widgets.ROW, WIDTH - MARGIN, y - 3);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
    }

    private static String title(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
