package dev.drover.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Test
    void theGeneratorIsSplitMix64() {
        assertThat(new Rng(0).nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
    }

    @Test
    void valuesComeBackInOrder() {
        StateWriter out = new StateWriter();
        int[] many = IntStream.range(0, 1000).toArray();
        out.putBoolean(true);
        out.putString("Überfall");
        out.putInts(many);

        out.putDouble(-0.25);
        StateReader in = out.toSnapshot().reader();
        assertThat(in.getBoolean()).isTrue();
        assertThat(in.getString()).isEqualTo("Überfall");
        assertThat(in.getInts()).isEqualTo(many);

        assertThat(in.getDouble()).isEqualTo(-0.25);
        assertThat(in.remaining()).isZero();
    }

    @Test
    void everyBitChangesTheHash() {
        Set<Long> hashes = new HashSet<>();
        for (int bit = 0; bit < 5 * 32; bit++) {
            int[] words = new int[5];
            words[bit / 32] = 1 << bit;
            StateWriter out = new StateWriter();
            out.putInts(words, 5);
            hashes.add(out.toSnapshot().hash());
        }
        assertThat(hashes).hasSize(5 * 32);
    }
}
