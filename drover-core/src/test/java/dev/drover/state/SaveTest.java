package dev.drover.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.internal.RecordWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SaveTest {
    private final byte[] bytes = sample().toBytes();

    @Test
    void aSaveComesBackWithItsLabelsAndWritesEqualSharedObjectsOnce() throws IOException {
        Save save = Save.read(new ByteArrayInputStream(bytes));
        StateReader in = save.snapshotFor("höhle 1").reader();

        assertThat(save).isEqualTo(sample());
        assertThat(save.snapshot().partHashes())
                .isEqualTo(sample().snapshot().partHashes())
                .hasSize(1);
        List<String> rocks = in.getRecord().shared("rocks", String.class, StateReader::getString);
        assertThat(rocks).containsExactly("rock", "rock");
        assertThat(rocks.get(0)).isSameAs(rocks.get(1));
        assertThat(save.toBytes()).isEqualTo(bytes);
    }

    @Test
    void everyFlippedBitAndEveryCutIsRefused() {
        for (int bit = 0; bit < 8 * bytes.length; bit++) {
            byte[] flipped = bytes.clone();
            flipped[bit / 8] ^= (byte) (1 << (bit % 8));
            assertRefused(flipped, "damaged|cut short");
        }
        for (int length = 1; length < bytes.length; length++) {
            assertRefused(Arrays.copyOf(bytes, length), "cut short");
        }
        assertRefused(new byte[0], "is empty");
        assertRefused(Arrays.copyOf(bytes, bytes.length + 1), "goes on after");
    }

    @Test
    void aNewerVersionAndAnotherOriginAreRefusedWithTheReason() {
        bytes[16] = 3;
        assertRefused(Forgery.seal(bytes), "version 3 .* use a newer Drover");
        assertThatThrownBy(() -> sample().snapshotFor("cave 2"))
                .isInstanceOf(BadStateException.class)
                .hasMessage("this is a save of \"höhle 1\", and not of \"cave 2\"");
    }

    @Test
    void anEndlessStreamOfSomethingElseIsRefusedAtItsStart() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] into, int from, int length) {
                Arrays.fill(into, from, from + length, (byte) 'x');
                return length;
            }
        };

        assertThatThrownBy(() -> Save.read(endless)).hasMessageContaining("not a Drover save");
    }

    private static void assertRefused(byte[] wrong, String reason) {
        assertThatThrownBy(() -> Save.fromBytes(wrong))
                .isInstanceOf(BadStateException.class)
                .message()
                .containsPattern(reason);
        assertThatThrownBy(() -> Save.read(new ByteArrayInputStream(wrong)))
                .isInstanceOf(BadStateException.class)
                .message()
                .containsPattern(reason);
    }

    private static Save sample() {
        StateWriter out = new StateWriter();
        RecordWriter record = out.beginRecord().beginShared("rocks");
        for (int copy = 0; copy < 2; copy++) {
            record.share("ROCK".toLowerCase(Locale.ROOT), 7, (text, content) -> content.putString(text));
        }
        record.end().column("x", new double[] {1, 2}, 2).end();
        return new Save("höhle 1", out.toSnapshot());
    }
}
