class Packet {
    private static final int REPLY = 0x20;

    static boolean isReply(int header) {
        return (header & 0xF0) == REPLY;
    }

    static int channel(int header) {
        return (header & 0xFF00) >> 8;
    }

    static String speed(int header) {
        return switch (header >> 4 & 3) {
            case 0 -> "stopped";
            case 2 -> "fast";
            default -> "slow";
        };
    }

    static String kind(byte tag) {
        return switch ((tag & 0xFF) >> 5) {
            case 0 -> "number";
            case 4 -> "text";
            default -> "other";
        };
    }
}
