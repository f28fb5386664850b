class Packet {
    static final int URGENT = 0x04;
    static final int SIGNED = 0x08;
    static final int PACKED = 0x10;

    int header;

    boolean isUrgent() {
        return (header & URGENT) != 0;
    }

    boolean isSigned() {
        return (header & SIGNED) != 0;
    }

    void pack() {
        header |= PACKED;
    }
}
