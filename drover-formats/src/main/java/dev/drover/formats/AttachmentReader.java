package dev.drover.formats;

import dev.drover.htn.Decorator;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Service;
import java.util.ArrayList;
import java.util.List;

/** Reads the conditions, decorators and services of a node. */
final class AttachmentReader {
    private final NodeRegistry registry;
    private final Vocabulary vocabulary;
    private final Keys keys;
    private final PartCount parts;

    AttachmentReader(NodeRegistry registry, Vocabulary vocabulary, PartCount parts) {
        this.registry = registry;
        this.vocabulary = vocabulary;
        keys = vocabulary.keys();
        this.parts = parts;
    }

    Decorator[] conditions(Value written) throws BadFileException {
        List<Decorator> conditions = new ArrayList<>();
        for (Value condition : written.oneOrMore()) {
            conditions.add(KeyReader.condition(parts.add(condition), keys));
        }
        return conditions.toArray(new Decorator[0]);
    }

    /** Each is a condition, or a map with the key "decorator" or "test". */
    Decorator[] decorators(Value written) throws BadFileException {
        List<Decorator> decorators = new ArrayList<>();
        for (Value value : written.oneOrMore()) {
            decorators.add(
                    parts.add(value).isMap()
                            ? decorator(new NodeSettings(value, vocabulary))
                            : KeyReader.condition(value, keys));
        }
        return decorators.toArray(new Decorator[0]);
    }

    private Decorator decorator(NodeSettings entry) throws BadFileException {
        Decorator decorator = entry.oneOf("decorator", "test").equals("test")
                ? KeyReader.condition(entry.get("test"), keys)
                : entry.create(entry.get("decorator").pick("decorator", registry.decorators));
        List<Moment> moments = entry.has("checkAt") ? entry.get("checkAt").constants("moment", Moment.class) : null;
        if (entry.truth("onlyOnce", false) && moments != null && !moments.contains(Moment.TICK)) {
            throw entry.get("onlyOnce").error("it needs \"tick\" among the moments of \"checkAt\"");
        }
        decorator = moments == null ? decorator : decorator.checkedAt(moments.toArray(new Moment[0]));
        decorator = entry.applyIf("inverse", decorator, Decorator::inverse);
        decorator = entry.applyIf("onlyOnce", decorator, Decorator::onlyOnce);
        decorator = entry.applyIf("abortLater", decorator, Decorator::abortingLater);
        decorator = entry.apply(
                "checkEvery", decorator, (plain, timer) -> plain.checkEvery(timer(timer)[0], timer(timer)[1]));
        decorator = entry.apply(
                "tickEvery", decorator, (plain, timer) -> plain.tickEvery(timer(timer)[0], timer(timer)[1]));
        entry.refuseUnasked();
        return decorator;
    }

    Service[] services(Value written) throws BadFileException {
        List<Service> services = new ArrayList<>();
        for (Value value : written.oneOrMore()) {
            NodeSettings entry = new NodeSettings(parts.add(value), vocabulary);
            Service service =
                    entry.create((value.isMap() ? entry.get("service") : value).pick("service", registry.services));
            service = entry.apply(
                    "tickEvery", service, (plain, timer) -> plain.tickEvery(timer(timer)[0], timer(timer)[1]));
            services.add(entry.applyIf("persistent", service, Service::persistent));
            entry.refuseUnasked();
        }
        return services.toArray(new Service[0]);
    }

    /** Seconds and their deviation. */
    static double[] timer(Value value) throws BadFileException {
        return value.isList()
                ? value.numbers("seconds, or [seconds, deviation]", 2, 2)
                : new double[] {value.number(), 0};
    }
}
