package dev.drover.state.internal;

import dev.drover.internal.Require;
import java.util.List;

/** The shared objects that some bytes refer to: in turn in version 1, and by number in later versions. */
public final class SharedObjects {
    private final List<Shared> objects;
    private int taken;

    public SharedObjects(List<Shared> objects) {
        this.objects = objects;
    }

    public Shared next() {
        return get(taken++);
    }

    Shared get(int number) {
        return objects.get(Require.between("the number of a shared object", number, 0, objects.size() - 1));
    }

    /** Takes that many in turn, as the objects of one section. */
    SharedObjects take(int count) {
        taken += Require.between("the count of shared objects", count, 0, objects.size() - taken);
        return new SharedObjects(objects.subList(taken - count, taken));
    }
}
