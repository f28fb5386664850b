class Settings {
    static int halfRoundedUp(int count) {
        return (count >> 1) + (count & 1);
    }
}
