class Channels {
    static boolean isOpen(long channels, int channel) {
        return (channels >>> channel & 1) != 0;
    }

    static boolean check(int register, int channel) {
        return isOpen(Integer.toUnsignedLong(register), channel);
    }
}
