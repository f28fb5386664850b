class Views {
    private int date;
    private int colour;
    private int status;
    private byte level;

    void setDate(int month, int day) {
        date = (month & 0xF) << 5 | (day & 0x1F);
    }

    int month() {
        return date >> 5 & 0xF;
    }

    int monthAndDay() {
        return date & 0x1FF;
    }

    void setColour(int rgb) {
        colour = rgb & 0xFFFFFF;
    }

    int blue() {
        return colour & 0xFF;
    }

    int green() {
        return colour >> 8 & 0xFF;
    }

    void setStatus(int code) {
        status = code & 0xFF;
    }

    int reason() {
        return status & 0x7F;
    }

    boolean isFailure() {
        return (status & 0x80) != 0;
    }

    void setLevel(int value) {
        if (value < 0 || value > 255) {
            throw new IllegalArgumentException();
        }
        level = (byte) value;
    }

    byte rawLevel() {
        return level;
    }
}
