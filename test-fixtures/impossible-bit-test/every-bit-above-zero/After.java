class Lamps {
    static int weigh(int lamps) {
        int lit = 0;
        for (int lamp = 0; lamp < 32; lamp++) {
            if ((lamps & 1 << lamp) != 0) {
                lit += lamp;
            }
        }
        return lit;
    }
}
