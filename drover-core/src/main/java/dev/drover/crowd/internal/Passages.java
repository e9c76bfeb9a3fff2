package dev.drover.crowd.internal;

import dev.drover.body.internal.EventLog;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.Hop;
import dev.drover.nav.internal.Nodes;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes bodies over links. On the way a body is a ghost, which meets nothing. */
public final class Passages {
    /** In radii: how far apart bodies set off, and how far from the exit one may land if that is taken. */
    private static final double SPACING = 2.2;

    private static final double LANDING_RANGE = 32;

    /** One body's crossing. It is kept after the landing for as long as it holds up the next. */
    public static final class Passage {
        public final Link link;
        public final Vec3 from;
        public final Vec3 to;
        private final int entrance;
        private final double seconds;
        private final double headway;
        private int slot;
        private double elapsed;

        private Passage(int slot, Link link, int entrance, Vec3 from, Vec3 to, double seconds, double headway) {
            this.slot = slot;
            this.link = link;
            this.entrance = entrance;
            this.from = from;
            this.to = to;
            this.seconds = seconds;
            this.headway = headway;
        }

        /** From 0 to 1. */
        public double progress() {
            return elapsed == 0 ? 0 : Math.min(1, elapsed / seconds);
        }
    }

    private final Scene scene;
    private final Bodies bodies;
    private final Errands errands;
    private final Hands hands;
    private final Placement placement;
    private final List<Passage> passages = new ArrayList<>();
    private final MutableVec2 point = new MutableVec2();

    Passages(Scene scene, Errands errands, Hands hands, Placement placement) {
        this.scene = scene;
        this.errands = errands;
        this.hands = hands;
        this.placement = placement;

        bodies = scene.bodies;
    }

    public @Nullable Passage of(int slot) {
        for (int index = 0; index < passages.size(); index++) {
            if (passages.get(index).slot == slot) {
                return passages.get(index);
            }
        }
        return null;
    }

    /** The body has been taken out of the crowd, or off its link. */
    public void forget(int slot) {
        Passage passage = of(slot);
        if (passage != null) {
            passage.slot = Bodies.NONE;
        }
    }

    /** Sets off a body that stands at its link's entrance, unless the one before has only just gone. */
    void begin(int slot) {
        int place = bodies.place[slot];
        Field field = scene.atlas.fields().get(bodies.field[place]);
        int node = field.lattice().nodeAt(bodies.x[place], bodies.y[place]);
        Hop hop = node == Nodes.NONE || !field.isSettled(node) ? null : field.hopFrom(node);
        if (hop == null || isTaken(node)) {
            return;
        }
        Breed breed = scene.breedAt(place);
        Vec2 exit = field.lattice().place(hop.exit());
        passages.add(new Passage(
                slot,
                hop.link(),
                node,
                new Vec3(bodies.x[place], bodies.y[place], bodies.z[place]),
                new Vec3(exit.x(), exit.y(), breed.walls.feetAt(exit.x(), exit.y(), bodies.z[place])),
                hop.link().seconds(breed.kind.movementClass(), scene.terrain.cellSize(), breed.speed),
                headwayOf(breed)));
        hands.setGhost(place, true);
        hands.setVelocity(slot, 0, 0);
        bodies.spin[place] = 0;
        errands.report(place, EventLog.LINK_ENTERED);
    }

    void advance(double dt) {
        int kept = 0;
        for (int index = 0; index < passages.size(); index++) {
            Passage passage = passages.get(index);
            passage.elapsed += dt;
            if (passage.slot != Bodies.NONE && passage.elapsed >= passage.seconds) {
                land(passage);
            } else if (passage.slot != Bodies.NONE) {
                carry(passage);
            }
            if (passage.slot != Bodies.NONE || passage.elapsed < passage.headway) {
                passages.set(kept++, passage);
            }
        }
        while (passages.size() > kept) {
            passages.remove(passages.size() - 1);
        }
    }

    void save(StateWriter out) {
        out.putInt(passages.size());
        for (Passage passage : passages) {
            out.putInt(passage.slot);
            passage.link.save(out);
            out.putInt(passage.entrance);
            out.putVec3(passage.from);
            out.putVec3(passage.to);
            out.putEach(passage.seconds, passage.headway, passage.elapsed);
        }
    }

    void restore(StateReader in) {
        passages.clear();
        for (int left = in.getInt(); left > 0; left--) {
            Passage passage = new Passage(
                    in.getInt(),
                    Link.read(in),
                    in.getInt(),
                    in.getVec3(),
                    in.getVec3(),
                    in.getDouble(),
                    Resume.span(in));
            passage.elapsed = in.getDouble();
            passages.add(passage);
        }
    }

    /** Throws unless the bodies on links are exactly the ghosts. */
    void check() {
        BitSet crossing = new BitSet();
        for (Passage passage : passages) {
            if (passage.slot != Bodies.NONE) {
                Resume.require(
                        !crossing.get(passage.slot) && scene.breedAt(bodies.place[passage.slot]).isGhost,
                        "a crossing is not that of a body on a link");
                crossing.set(passage.slot);
            }
        }
        int ghosts = Arrays.stream(scene.breeds.all)
                .mapToInt(breed -> breed.isGhost ? breed.population : 0)
                .sum();
        Resume.require(ghosts == crossing.cardinality(), "a body on a link has no crossing");
    }

    void clear() {
        passages.clear();
    }

    /** Writes a record for each body that is on a link. */
    void saveCrossings(RecordWriter record) {
        for (int index = 0; index < passages.size(); index++) {
            Passage passage = passages.get(index);
            if (passage.slot != Bodies.NONE) {
                record.begin()
                        .integer("agent", passage.slot)
                        .record("link", passage.link, Link::save)
                        .point("from", passage.from)
                        .point("to", passage.to)
                        .number("seconds", passage.seconds)
                        .number("elapsed", passage.elapsed)
                        .end();
            }
        }
    }

    /** Puts the body back on its link, from one of those records. */
    void restoreCrossing(int slot, SavedRecord saved) {
        int place = bodies.place[slot];
        Breed breed = scene.breedAt(place);
        Vec3 from = saved.vec3("from");
        Vec3 to = saved.vec3("to");
        Rect map = scene.terrain.bounds();
        if (breed.isGhost || !map.contains(from.x(), from.y()) || !map.contains(to.x(), to.y())) {
            throw new BadStateException("agent " + slot + " crosses two links, or one that leaves the map");
        }
        Passage passage = new Passage(
                slot,
                Link.read(saved.reader("link")),
                breed.lattice.nodeAt(from.x(), from.y()),
                from,
                to,
                saved.duration("seconds"),
                headwayOf(breed));
        passage.elapsed = Require.notNegative("elapsed", saved.number("elapsed"));
        passages.add(passage);
        hands.setGhost(place, true);
    }

    private static double headwayOf(Breed breed) {
        return SPACING * breed.radius / breed.speed;
    }

    private boolean isTaken(int entrance) {
        for (int index = 0; index < passages.size(); index++) {
            if (passages.get(index).entrance == entrance && passages.get(index).elapsed < passages.get(index).headway) {
                return true;
            }
        }
        return false;
    }

    private void carry(Passage passage) {
        int place = bodies.place[passage.slot];
        Vec3 way = passage.to.minus(passage.from);
        bodies.x[place] = passage.from.x() + way.x() * passage.progress();
        bodies.y[place] = passage.from.y() + way.y() * passage.progress();
        bodies.z[place] = (float) (passage.from.z() + way.z() * passage.progress());
        hands.setVelocity(passage.slot, way.x() / passage.seconds, way.y() / passage.seconds);
    }

    private void land(Passage passage) {
        int place = bodies.place[passage.slot];
        Breed breed = scene.breedAt(place);
        point.set(passage.to.x(), passage.to.y());
        if (!placement.free(breed.lattice, breed.radius, passage.to.z(), point)) {
            point.set(passage.from.x(), passage.from.y());
        }
        placement.clearOfBodies(breed.lattice, breed.kind, LANDING_RANGE * breed.radius, point);
        hands.setGhost(place, false);
        hands.put(place, point.x(), point.y());
        hands.setVelocity(passage.slot, 0, 0);
        hands.routeAnew(place);
        errands.report(place, EventLog.LINK_LEFT);
        passage.slot = Bodies.NONE;
    }
}
