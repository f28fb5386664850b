class Session {
    int begun;
    int now;

    long millis() {
        return (now - begun) * 1000;
    }
}
