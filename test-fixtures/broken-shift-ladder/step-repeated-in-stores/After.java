class Address {
    static byte[] octets(int address) {
        byte[] octets = new byte[4];
        octets[0] = (byte) (address >>> 24);
        octets[1] = (byte) (address >>> 16);
        octets[2] = (byte) (address >>> 8);
        octets[3] = (byte) address;
        return octets;
    }
}
