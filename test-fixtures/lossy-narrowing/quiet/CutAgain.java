class CutAgain {
    interface Source {
        int next();
    }

    private final byte[] bytes = new byte[2];

    private void put(int at, int item) {
        bytes[at] = (byte) item;
    }

    void fill(Source source) {
        put(0, source.next());
        put(1, (byte) source.next());
    }
}
