class Blends {
    static int blend(int under, int over) {
        int red = over & 0xFF0000;
        int green = over & 0xFF00;
        int blue = over & 0xFF;
        int r = under < 0x80 ? under * ((red >>> 16) + 1) : 0x100 - (red >>> 16);
        int g = under * (green + 0x100);
        int b = under * (blue + 1);
        return r + g + b;
    }
}
