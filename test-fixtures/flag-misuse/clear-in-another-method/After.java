class Job {
    static final int PAUSED = 0x08;

    int state;

    void pause() {
        state |= PAUSED;
    }

    void resume() {
        state &= ~PAUSED;
    }
}
