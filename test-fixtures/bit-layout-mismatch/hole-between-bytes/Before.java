class Port {
    int port(byte[] packet, int at) {
        return ((packet[at] & 0xFF) << 16) | (packet[at + 1] & 0xFF);
    }
}
