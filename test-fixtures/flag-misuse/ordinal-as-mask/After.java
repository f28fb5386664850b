import java.time.DayOfWeek;

class Alarm {
    static boolean ringsOn(int days, DayOfWeek day) {
        return (days & 1 << day.ordinal()) != 0;
    }
}
