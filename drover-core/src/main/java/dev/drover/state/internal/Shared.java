package dev.drover.state.internal;

import dev.drover.state.StateReader;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An immutable object that a snapshot holds by reference. */
public interface Shared {
    <T> T get(Class<T> type, Function<StateReader, T> reader);

    /** A key that is identical for two references to one object. */
    Object identity();

    byte[] content();

    /** An object from a save. It is built on first use, since only the caller knows its type. */
    final class Packed implements Shared {
        private final byte[] content;
        private volatile @Nullable Object value;

        public Packed(byte[] content) {
            this.content = content;
        }

        @Override
        public <T> T get(Class<T> type, Function<StateReader, T> reader) {
            if (!type.isInstance(value)) {
                value = ByteSource.readAll(content, reader);
            }
            return type.cast(Objects.requireNonNull(value));
        }

        @Override
        public Object identity() {
            return this;
        }

        @Override
        public byte[] content() {
            return content;
        }
    }
}
