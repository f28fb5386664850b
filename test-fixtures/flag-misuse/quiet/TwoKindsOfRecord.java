class TwoKindsOfRecord {
    static final int LAST_CHUNK = 0x01;
    static final int SIGNED = 0x04;
    static final int REPLY = 0x01;
    static final int PACKED = 0x10;
    static final int URGENT = 0x40;

    int bits;

    boolean endsData() {
        return (bits & LAST_CHUNK) != 0;
    }

    boolean answersProbe() {
        return (bits & REPLY) != 0;
    }

    void protect() {
        bits |= SIGNED | PACKED | URGENT;
    }
}
