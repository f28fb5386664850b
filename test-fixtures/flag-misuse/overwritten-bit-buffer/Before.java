class Codes {
    private int waiting;
    private int count;

    void feed(int octet) {
        waiting = octet << count;
        count += 8;
    }

    int take() {
        int code = waiting & 31;
        waiting >>>= 5;
        count -= 5;
        return code;
    }
}
