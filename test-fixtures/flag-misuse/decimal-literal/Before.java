class Sensor {
    static boolean isHot(int status) {
        return (status & 400) != 0;
    }
}
