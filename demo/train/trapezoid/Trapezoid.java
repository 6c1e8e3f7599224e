import java.util.Scanner;

class Trapezoid {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt();
        int b = in.nextInt();
        int h = in.nextInt();
        int twice = a * h + b * h;
        System.out.println(twice / 2);
    }
}
