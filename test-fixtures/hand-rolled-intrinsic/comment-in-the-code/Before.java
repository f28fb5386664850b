class Wheel {
    static int turn(int word, int by) {
        int turned = word << by // rotate
                | word >>> -by;
        return turned + 1; // rotate and step
    }
}
