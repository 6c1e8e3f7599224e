public class Bounds {
    public static int clamp(int value, int low, int high) {
        return value > high ? high : value < low ? low : value;
    }
}
