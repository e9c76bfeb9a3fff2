package dev.drover.bench.scenes;

import dev.drover.htn.Brain;
import dev.drover.htn.standard.Tasks;
import java.util.Arrays;

/** 10,000 brains that share the {@link Troll}'s network. A task takes 1 to 3 seconds, and a situation lasts 10. */
public final class Trolls {
    public static final int COUNT = 10_000;

    private static final int TICKS_A_SITUATION = 300;

    private final Troll troll = new Troll(name -> Tasks.waitFor(2, 1).named(name));
    private final Brain[] brains = new Brain[COUNT];
    private int tick;

    public Trolls() {
        Arrays.setAll(brains, index -> troll.brain(startOf(index), index));
    }

    public void step() {
        for (int index = 0; index < COUNT; index++) {
            if ((tick + index) % TICKS_A_SITUATION == 0) {
                troll.perceive(brains[index], startOf(index));
            }
            brains[index].update(Crossing.DT);
        }
        tick++;
    }

    private Troll.Start startOf(int index) {
        return Troll.STARTS.get((tick / TICKS_A_SITUATION + index) % Troll.STARTS.size());
    }
}
