import java.util.Scanner;

class Gaps {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int d = in.nextInt();
        System.out.println(n * d - d);
    }
}
