package dev.drover.crowd.internal.routing;

import dev.drover.geometry.Rect;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.ArrayList;
import java.util.List;

/** Where the game has taken standing bodies from since the last step, by an order, a removal or a teleport. */
public final class VacatedPlaces {
    /** Beyond this many they are merged into one, which bounds the work of an order to a whole army. */
    private static final int MOST = 8;

    /** The bounds of each body, or one rectangle round them all. */
    public final List<Rect> places = new ArrayList<>();

    public boolean areMerged;

    /** They are noted only while somebody may wait for them. */
    public boolean areWanted;

    void add(double x, double y, double radius) {
        if (!areWanted) {
            return;
        }
        places.add(new Rect(x - radius, y - radius, x + radius, y + radius));
        areMerged |= places.size() > MOST;
        while (areMerged && places.size() > 1) {
            places.set(0, places.get(0).union(places.remove(places.size() - 1)));
        }
    }

    public void clear() {
        places.clear();
        areMerged = false;
    }

    public void save(StateWriter out) {
        out.putBoolean(areWanted);
        out.putBoolean(areMerged);
        out.putList(places, (place, same) -> same.putEach(place.x0(), place.y0(), place.x1(), place.y1()));
    }

    public void restore(StateReader in) {
        clear();
        areWanted = in.getBoolean();
        areMerged = in.getBoolean();
        places.addAll(in.getList(
                same -> new Rect(Resume.number(same), Resume.number(same), Resume.number(same), Resume.number(same))));
        Resume.require(places.size() <= MOST, "too many places are vacated");
    }
}
