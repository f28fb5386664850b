class Descriptor {
    int version;
    int layer;
    int rate;

    void parse(int head) {
        version = (head >> 6) & 3;
        layer = (head >> 4) & 3;
        rate = (head >> 1) & 7;
    }
}
