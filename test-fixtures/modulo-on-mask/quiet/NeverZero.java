class NeverZero {
    private static final int TICKET_MASK = 0xFFF;

    static int after(int ticket) {
        return (ticket & TICKET_MASK) % TICKET_MASK + 1;
    }
}
