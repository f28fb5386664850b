class Backup {
    static final int MAIL = 1;
    static final int PHOTOS = 2;

    static int steps(int parts) {
        int steps = 0;
        if ((parts & MAIL) != 0) {
            steps += 3;
        }
        if (parts == PHOTOS) {
            steps += 7;
        }
        return steps;
    }
}
