package dev.drover.state.internal;

import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * A stretch of saved bytes, with what a {@link StateReader} must know to read them.
 * @param whole all of a snapshot's bytes. Many sources share it, so it is only read at given positions
 * @param version of the save format in which Drover's own values are written there
 * @param shared the objects that the bytes refer to
 */
public record ByteSource(ByteBuffer whole, int from, int to, int version, SharedObjects shared) {
    /** All of the bytes, which this release wrote and which share nothing. */
    public static ByteSource of(byte[] bytes) {
        ByteBuffer whole = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return new ByteSource(whole, 0, bytes.length, FormatConstants.VERSION, new SharedObjects(List.of()));
    }

    public static <T> T readAll(byte[] bytes, Function<StateReader, T> reader) {
        return of(bytes).readAll(reader);
    }

    /** Has the reader read every byte. Throws {@link BadStateException} if it fails or leaves some. */
    public <T> T readAll(Function<StateReader, T> reader) {
        try {
            StateReader in = new StateReader(this);
            T value = reader.apply(in);
            if (in.remaining() > 0) {
                throw new BadStateException(in.remaining() + " are left over");
            }
            return value;
        } catch (RuntimeException unfit) {
            throw new BadStateException("the bytes cannot be read", unfit);
        }
    }

    /** The positions are those of the whole array. */
    public ByteSource between(int start, int end) {
        return new ByteSource(whole, start, end, version, shared);
    }

    /** A view whose position is {@link #from}, and whose limit is {@link #to}. */
    public ByteBuffer buffer() {
        return ByteBuffer.wrap(whole.array(), whole.arrayOffset() + from, to - from)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Its bytes as UTF-8. Platforms mend malformed bytes in different ways, so those are refused. */
    public String text() {
        return textOf(Arrays.copyOfRange(whole.array(), whole.arrayOffset() + from, whole.arrayOffset() + to));
    }

    /** As {@link #text}. */
    public static String textOf(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (!Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) {
            throw new BadStateException("a text is not valid UTF-8");
        }
        return text;
    }
}
