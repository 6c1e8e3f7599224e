import java.util.Scanner;

class Change {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int p = in.nextInt();
        int n = in.nextInt();
        int cost = n * p;
        int cash = in.nextInt();
        System.out.println(cash - cost);
    }
}
