class Wheel {
    static int turn(int word, int by) {
        int turned = Integer.rotateLeft(word, by); // rotate
        return turned + 1; // rotate and step
    }
}
