class IntByDesign {
    static void open(long shelf, java.util.function.LongConsumer door) {
        int number = (int) shelf;
        door.accept(number);
    }

    static void repeat(long wanted, Runnable task) {
        long rounds = (int) wanted;
        for (int round = 0; round < rounds; round++) {
            task.run();
        }
    }
}
