class Relay {
    interface Pipe {
        int size();

        byte readByte();

        void readBytes(byte[] into);
    }

    static byte[] drain(Pipe pipe) {
        byte[] all = new byte[pipe.size()];
        pipe.readBytes(all);
        return all;
    }
}
