import java.util.Scanner;

class Midpoint {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int a = in.nextInt();
        int b = in.nextInt();
        int both = b + a;
        System.out.println(both / 2);
    }
}
