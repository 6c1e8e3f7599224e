import java.util.Scanner;

class Boxes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int k = in.nextInt();
        int padded = k - 1 + n;
        System.out.println(padded / k);
    }
}
