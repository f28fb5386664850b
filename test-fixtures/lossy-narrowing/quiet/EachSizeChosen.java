class EachSizeChosen {
    interface Constants {
        int at(int place);

        String show(int number);
    }

    static String cast(Constants pool, int place, int size) {
        if (size == 1) {
            return pool.show((byte) pool.at(place));
        }
        return size == 2 ? pool.show((short) pool.at(place)) : pool.show(pool.at(place));
    }
}
