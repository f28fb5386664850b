import java.time.DayOfWeek;

class Alarm {
    static boolean ringsOn(int days, DayOfWeek day) {
        return (days & day.ordinal()) != 0;
    }
}
