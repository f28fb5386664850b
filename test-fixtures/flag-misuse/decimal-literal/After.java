class Sensor {
    static boolean isHot(int status) {
        return (status & 0x400) != 0;
    }
}
