class Faults {
    boolean hot;
    boolean cold;
    boolean wet;
    boolean dry;
    boolean jammed;
    boolean open;
    boolean empty;
    boolean stalled;

    void unpack(int word) {
        hot = (word & 0x01) != 0;
        cold = (word & 0x02) != 0;
        wet = (word & 0x04) != 0;
        dry = (word & 0x08) != 0;
        jammed = (word & 0x08) != 0;
        open = (word & 0x10) != 0;
        empty = (word & 0x20) != 0;
        stalled = (word & 0x40) != 0;
    }
}
