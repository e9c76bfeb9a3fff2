package org.teavm.classlib.java.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.Rng;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.Test;

class TMessageDigestTest {
    @Test
    void theDigestIsThatOfTheJdkForEveryLengthUpToSeveralBlocks() throws NoSuchAlgorithmException {
        Rng random = new Rng(1);
        TMessageDigest ours = TMessageDigest.getInstance("SHA-256");
        for (int length = 0; length < 300; length++) {
            byte[] message = new byte[length];
            for (int index = 0; index < length; index++) {
                message[index] = (byte) random.nextInt(256);
            }
            int cut = random.nextInt(length + 1);

            ours.update(message, 0, cut);
            ours.update(message, cut, length - cut);

            assertThat(ours.digest())
                    .isEqualTo(MessageDigest.getInstance("SHA-256").digest(message));
        }
    }

    @Test
    void anotherAlgorithmIsRefusedByName() {
        assertThatThrownBy(() -> TMessageDigest.getInstance("MD5"))
                .isInstanceOf(NoSuchAlgorithmException.class)
                .hasMessageContaining("MD5");
    }
}
