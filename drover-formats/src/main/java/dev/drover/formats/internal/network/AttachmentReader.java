package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.Decorator;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Service;
import java.util.ArrayList;
import java.util.List;

/** Reads the conditions, decorators and services of a node. */
final class AttachmentReader {
    private final NodeTable table;
    private final NetworkScope scope;
    private final Keys keys;
    private final NodeLimit limit;

    AttachmentReader(NodeTable table, NetworkScope scope, NodeLimit limit) {
        this.table = table;
        this.scope = scope;
        keys = scope.keys();
        this.limit = limit;
    }

    Decorator[] conditions(YamlValue written) {
        List<Decorator> conditions = new ArrayList<>();
        for (YamlValue condition : written.oneOrMore()) {
            conditions.add(ConditionReader.read(limit.add(condition), keys));
        }
        return conditions.toArray(new Decorator[0]);
    }

    /** Reads decorators. Each is a condition, or a map with the key "decorator" or "test". */
    Decorator[] decorators(YamlValue written) {
        List<Decorator> decorators = new ArrayList<>();
        for (YamlValue value : written.oneOrMore()) {
            decorators.add(
                    limit.add(value).isMap()
                            ? decorator(new NodeEntry(value, scope))
                            : ConditionReader.read(value, keys));
        }
        return decorators.toArray(new Decorator[0]);
    }

    private Decorator decorator(NodeEntry entry) {
        Decorator decorator = entry.oneOf("decorator", "test").equals("test")
                ? ConditionReader.read(entry.get("test"), keys)
                : entry.create(entry.get("decorator").pick("decorator", table.decorators));
        List<Moment> moments = entry.has("checkAt") ? entry.get("checkAt").constants("moment", Moment.class) : null;
        if (entry.bool("onlyOnce", false) && moments != null && !moments.contains(Moment.TICK)) {
            throw entry.get("onlyOnce").error("it needs \"tick\" among the moments of \"checkAt\"");
        }
        decorator = moments == null ? decorator : decorator.checkedAt(moments.toArray(new Moment[0]));
        decorator = entry.applyIf("inverse", decorator, Decorator::inverse);
        decorator = entry.applyIf("onlyOnce", decorator, Decorator::onlyOnce);
        decorator = entry.applyIf("abortLater", decorator, Decorator::abortingLater);
        decorator = entry.apply(
                "checkEvery", decorator, (base, timer) -> base.checkEvery(timer(timer)[0], timer(timer)[1]));
        decorator =
                entry.apply("tickEvery", decorator, (base, timer) -> base.tickEvery(timer(timer)[0], timer(timer)[1]));
        entry.rejectUnread();
        return decorator;
    }

    Service[] services(YamlValue written) {
        List<Service> services = new ArrayList<>();
        for (YamlValue value : written.oneOrMore()) {
            NodeEntry entry = new NodeEntry(limit.add(value), scope);
            Service service =
                    entry.create((value.isMap() ? entry.get("service") : value).pick("service", table.services));
            service = entry.apply(
                    "tickEvery", service, (base, timer) -> base.tickEvery(timer(timer)[0], timer(timer)[1]));
            services.add(entry.applyIf("persistent", service, Service::persistent));
            entry.rejectUnread();
        }
        return services.toArray(new Service[0]);
    }

    /** Returns an interval and its deviation, both in seconds. */
    static double[] timer(YamlValue value) {
        return value.isList()
                ? value.numbers("seconds, or [seconds, deviation]", 2, 2)
                : new double[] {value.number(), 0};
    }
}
