class AlsoAnInt {
    public long limit(java.net.Socket socket, int seconds) throws java.io.IOException {
        socket.setSoTimeout(seconds * 1000);
        return seconds * 1000;
    }
}
