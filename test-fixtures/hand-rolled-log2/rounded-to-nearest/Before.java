class Transform {
    static int stages(int points) {
        return (int) Math.round(Math.log(points) / Math.log(2));
    }
}
