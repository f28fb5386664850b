package dev.bitlint.analysis.eval;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;

/** The documented ranges of the parts of dates and times, which often pick a bit in a schedule. */
final class Dates {
    private Dates() {}

    static Datum part(Expr.Call call, Datum argument) {
        String owner = call.method().owner().name();
        Value field = argument.as(Type.INT);
        Value part = null;
        if (owner.startsWith("java.time.") && call.arguments().isEmpty()) {
            part = ofGetter(call.name().equals("getValue") ? owner : call.name());
        } else if (owner.equals("java.util.Calendar") && call.name().equals("get") && field.isConstant()) {
            part = ofCalendarField((int) field.constant());
        }
        return part == null ? Datum.unknown() : Datum.of(part);
    }

    private static @Nullable Value ofGetter(String name) {
        return switch (name) {
            case "getHour" -> between(0, 23);
            case "getMinute", "getSecond" -> between(0, 59);
            case "getDayOfMonth" -> between(1, 31);
            case "getMonthValue", "java.time.Month" -> between(1, 12);
            case "java.time.DayOfWeek" -> between(1, 7);
            default -> null;
        };
    }

    private static @Nullable Value ofCalendarField(int field) {
        return switch (field) {
            case Calendar.HOUR, Calendar.HOUR_OF_DAY -> between(0, 23);
            case Calendar.MINUTE, Calendar.SECOND -> between(0, 59);
            case Calendar.DAY_OF_MONTH -> between(1, 31);
            case Calendar.MONTH -> between(0, Calendar.UNDECIMBER);
            case Calendar.DAY_OF_WEEK -> between(1, 7);
            default -> null;
        };
    }

    private static Value between(int min, int max) {
        return Value.range(Integer.SIZE, min, max);
    }
}
