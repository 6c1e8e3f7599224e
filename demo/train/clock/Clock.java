import java.util.Scanner;

class Clock {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt();
        int b = in.nextInt();
        a += b;
        a %= 24;
        System.out.println(a);
    }
}
