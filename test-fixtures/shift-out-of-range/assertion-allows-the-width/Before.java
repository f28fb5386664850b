class Keys {
    int size() {
        return Long.SIZE;
    }

    long from(long pressed, int first) {
        assert first <= size();
        return pressed >>> first;
    }
}
