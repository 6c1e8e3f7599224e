import java.util.Scanner;

class Leftover {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int k = in.nextInt();
        n %= k;
        System.out.println(n);
    }
}
