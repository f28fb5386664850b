import static java.lang.Math.log;

class Levels {
    static int of(int points) {
        int levels = (int) Math.ceil(log(points) / log(2) + 1);
        if (levels < 4) {
            levels = 4;
        }
        return levels;
    }
}
