class Packet {
    private static final int REPLY = 0x02;
    private final int kind;

    Packet(int header) {
        kind = header & 0xF0;
    }

    boolean isReply() {
        return kind == REPLY;
    }

    static int channel(int header) {
        return (header & 0xFF00) >> 16;
    }

    static String speed(int header) {
        return switch (header & 3) {
            case 0 -> "stopped";
            case 4 -> "fast";
            default -> "slow";
        };
    }
}
