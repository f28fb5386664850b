class Sensor {
    static boolean needsService(int status) {
        return (status & 0x100) != 0 || (status & 0x200) != 0 || (status & 0x400) != 0;
    }
}
