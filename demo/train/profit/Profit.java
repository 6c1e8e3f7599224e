import java.util.Scanner;

class Profit {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int p = in.nextInt();
        int n = in.nextInt();
        int income = n * p;
        int spent = in.nextInt();
        System.out.println(income - spent);
    }
}
