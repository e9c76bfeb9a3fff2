package dev.drover.senses;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Codec;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Located;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The enemies that an agent sees or remembers: those in sight with the nearest first, and then the most lately seen. As
 * {@link Points} they are the agent itself while it is in sight, and otherwise where it was. Immutable.
 */
public final class Contacts implements Points {
    /** The most that one agent remembers. */
    public static final int MAX_SIZE = 16;

    /**
     * One enemy.
     *
     * @param position where it was last seen
     * @param eyeHeight how high above that its eyes were, which is where a shot at it is aimed
     * @param age the seconds since then, which is 0 while it is in sight
     */
    public record Contact(AgentId agent, Vec3 position, double eyeHeight, double age) implements Located {
        @Override
        public Vec3 aimPoint() {
            return position.plus(new Vec3(0, 0, eyeHeight));
        }

        public boolean isInSight() {
            return age == 0;
        }
    }

    private static final Codec<Contacts> CODEC = new Codec<>() {
        @Override
        public void write(Contacts contacts, StateWriter out) {
            out.putList(contacts.all, (contact, same) -> {
                contact.agent().save(out);
                out.putVec3(contact.position());
                out.putEach(contact.eyeHeight(), contact.age());
            });
        }

        @Override
        public Contacts read(StateReader in) {
            return new Contacts(in.getList(same -> {
                AgentId agent = AgentId.read(in);
                Vec3 position = in.getVec3();
                Require.coordinates("a contact", position.x(), position.y(), position.z());
                double eyeHeight = Require.measure("a contact's height", in.getDouble());
                return new Contact(agent, position, eyeHeight, Require.notNegative("a contact's age", in.getDouble()));
            }));
        }
    };

    private final List<Contact> all;

    Contacts(List<Contact> all) {
        Require.between("the number of contacts", all.size(), 1, MAX_SIZE);
        this.all = List.copyOf(all);
    }

    /** Declares a key for {@link Sight#withContacts}. It is unset while the agent knows of no enemy. */
    public static Key<Contacts> addKey(Keys keys, String name) {
        return keys.addObject(name, Contacts.class, CODEC);
    }

    /** There is at least one. */
    public List<Contact> all() {
        return all;
    }

    @Override
    public Object get(Step step, int index) {
        return all.get(index).isInSight() ? all.get(index).agent() : all.get(index);
    }

    @Override
    public int count(Step step) {
        return all.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contacts that && all.equals(that.all);
    }

    @Override
    public int hashCode() {
        return all.hashCode();
    }

    @Override
    public String toString() {
        return all.stream()
                .map(contact -> "agent " + contact.agent().index() + (contact.isInSight() ? "" : " (remembered)"))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
