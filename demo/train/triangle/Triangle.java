import java.util.Scanner;

class Triangle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int square = n * n;
        System.out.println((square + n) / 2);
    }
}
