package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.NumberKey;
import dev.drover.internal.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a condition on a key of the blackboard, such as "ammo > 0" or "enemy is set". */
final class ConditionReader {
    private static final int MAX_CONDITION_LENGTH = 1000;

    private static final Pattern COMPARISON = Pattern.compile("([^=!<>]+)([=!<>]+)(.*)", Pattern.DOTALL);

    private static final Pattern IS_SET = Pattern.compile("(.*\\S)\\s+is\\s+(set|unset)\\s*", Pattern.DOTALL);

    private ConditionReader() {}

    static Decorator read(YamlValue written, Keys keys) {
        String form = "a condition: a key, one of == != < <= > >= and a value, or a key and \"is set\" or \"is unset\"";
        if (written.isList()
                || written.isMap()
                || written.isEmpty()
                || written.text().length() > MAX_CONDITION_LENGTH) {
            throw written.mustBe(form);
        }
        Matcher comparison = COMPARISON.matcher(written.text());
        Matcher isSet = IS_SET.matcher(written.text());
        if (comparison.matches()
                && comparison.group(2).matches("[=!]=|[<>]=?")
                && !comparison.group(3).trim().isEmpty()) {
            Key<?> key = KeyValues.find(written.part("the key", comparison.group(1)), keys);
            return comparison(
                    key,
                    comparison.group(2),
                    written.part(key + " in " + Messages.quote(written.text()), comparison.group(3)));
        } else if (isSet.matches()) {
            Key<?> key = KeyValues.find(written.part("the key", isSet.group(1)), keys);
            return isSet.group(2).equals("set") ? key.isSet() : key.isUnset();
        }
        throw written.mustBe(form);
    }

    private static <T> Decorator comparison(Key<T> key, String sign, YamlValue value) {
        if (sign.equals("==") || sign.equals("!=")) {
            T wanted = KeyValues.valueFor(key, value);
            if (wanted == null) {
                return sign.equals("==") ? key.isUnset() : key.isSet();
            }
            return sign.equals("==") ? key.is(wanted) : key.isNot(wanted);
        }
        if (!(key instanceof NumberKey<?> number)) {
            throw value.error("the key " + Messages.quote(key.name()) + " is not a number; compare it with == or !=");
        }
        return switch (sign) {
            case "<" -> number.below(value.number());
            case "<=" -> number.atMost(value.number());
            case ">" -> number.above(value.number());
            default -> number.atLeast(value.number());
        };
    }
}
