package dev.drover.htn;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a blackboard. Declare them all first: the set is closed once a {@link Domain} is built on it. */
public final class Keys {
    /** Where the agent is. The game keeps it up to date, and tasks that move plan a new value for it. */
    public static final Key<Vec3> POSITION = new Key<>(
            "position",
            Vec3.class,
            new Key.KeyIndex(0, 0, false),
            new Vec3(0, 0, 0),
            Codecs.VEC3,
            Collections.emptyList());

    private final Map<String, Key<?>> byName = new LinkedHashMap<>();
    private final boolean areSlots;
    private Key<?>[] table = new Key<?>[4];
    private int size;
    private int primitives;
    private boolean closed;

    public Keys() {
        this(false);
        register(POSITION);
    }

    /** Starts with the keys of another set, so that networks written for those also run on these. */
    public Keys(Keys inherited) {
        this(inherited.areSlots);
        for (Key<?> key : inherited.all()) {
            register(key);
        }
    }

    Keys(boolean areSlots) {
        this.areSlots = areSlots;
    }

    public BoolKey addBool(String name, boolean initial) {
        return register(new BoolKey(name, nextIndex(true), initial));
    }

    public IntKey addInt(String name, int initial) {
        return register(new IntKey(name, nextIndex(true), initial));
    }

    public RealKey addReal(String name, double initial) {
        RealKey key = new RealKey(name, nextIndex(true), initial);
        key.encode(initial);
        return register(key);
    }

    public Key<String> addText(String name, @Nullable String initial) {
        return add(name, String.class, initial, Codecs.TEXT, Collections.emptyList());
    }

    public <E extends Enum<E>> Key<E> addEnum(String name, E initial) {
        Class<E> type = initial.getDeclaringClass();
        return add(name, type, initial, Codecs.ofEnum(type), Arrays.asList(type.getEnumConstants()));
    }

    /** An enum without a Java type: text that is one of these words. The first word is the initial value. */
    public Key<String> addOneOf(String name, List<String> words) {
        Require.positive("the number of words", words.size());
        return add(name, String.class, words.get(0), Codecs.TEXT, words);
    }

    public Key<Vec2> addVec2(String name, @Nullable Vec2 initial) {
        return add(name, Vec2.class, initial, Codecs.VEC2, Collections.emptyList());
    }

    public Key<Vec3> addVec3(String name, @Nullable Vec3 initial) {
        return add(name, Vec3.class, initial, Codecs.VEC3, Collections.emptyList());
    }

    /** A key for an agent, which starts unset. It can be used wherever a point can. */
    public Key<AgentId> addAgent(String name) {
        return add(name, AgentId.class, null, Codecs.AGENT, Collections.emptyList());
    }

    /** A key that starts unset. Without a codec, a brain cannot be saved while it holds a value for the key. */
    public <T> Key<T> addObject(String name, Class<T> type, @Nullable Codec<T> codec) {
        return add(name, type, null, codec, Collections.emptyList());
    }

    /** A key of the same type, first value and codec as another. */
    public <T> Key<T> addLike(String name, Key<T> model) {
        return register(model.copyNamed(name, nextIndex(model.isPrimitive)));
    }

    /** In the order of their declaration. */
    public Collection<Key<?>> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    public boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Finds a key that was declared elsewhere, as in a file. */
    public Key<?> get(String name) {
        Key<?> key = byName.get(name);
        if (key == null) {
            throw new IllegalArgumentException("there is no key \"" + name + "\"; the keys are " + byName.keySet());
        }
        return key;
    }

    @SuppressWarnings("unchecked") // Checked against the key's own class.
    public <T> Key<T> get(String name, Class<T> type) {
        Key<?> key = get(name);
        if (key.type() != type) {
            throw new IllegalArgumentException("the key \"" + name + "\" holds a "
                    + key.type().getSimpleName() + ", not a " + type.getSimpleName());
        }
        return (Key<T>) key;
    }

    public BoolKey getBool(String name) {
        return (BoolKey) get(name, Boolean.class);
    }

    public IntKey getInt(String name) {
        return (IntKey) get(name, Integer.class);
    }

    public RealKey getReal(String name) {
        return (RealKey) get(name, Double.class);
    }

    int size() {
        return size;
    }

    int primitives() {
        return primitives;
    }

    Key<?> at(int index) {
        return table[index];
    }

    @SuppressWarnings("ReferenceEquality") // Keys of two sets may look alike.
    boolean contains(Key<?> key) {
        return key.index < table.length && table[key.index] == key;
    }

    void require(Key<?> key) {
        if (!contains(key)) {
            throw new IllegalArgumentException(
                    key.isSlot
                            ? "the slot \"" + key + "\" can be reached only through a step of the code that declared it"
                            : "the key \"" + key + "\" was declared in another set of keys than this blackboard's");
        }
    }

    void close() {
        closed = true;
    }

    private <T> Key<T> add(String name, Class<T> type, @Nullable T initial, @Nullable Codec<T> codec, List<T> choices) {
        return register(new Key<>(name, type, nextIndex(false), initial, codec, List.copyOf(choices)));
    }

    private Key.KeyIndex nextIndex(boolean primitive) {
        return new Key.KeyIndex(size(), primitive ? primitives : size() - primitives, areSlots);
    }

    private <K extends Key<?>> K register(K key) {
        if (closed) {
            throw new IllegalStateException(
                    "the key \"" + key + "\" comes too late; declare every key before the domain is built");
        }
        if (byName.containsKey(key.name())) {
            throw new IllegalArgumentException("there is already a key \"" + key + "\"");
        }
        if (key.index == table.length) {
            table = Arrays.copyOf(table, 2 * table.length);
        }
        table[key.index] = key;
        byName.put(key.name(), key);
        size++;
        primitives += key.isPrimitive ? 1 : 0;
        return key;
    }
}
