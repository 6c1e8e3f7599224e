import java.io.*;
import java.util.*;

/** Prints the fares of some trips. */
class Fares {
    static final int CAP = 400 - 1;

    static int fare(int distance, int zones) {
        // Long trips are capped.
        return 0 < distance && distance <= 100 ? Math.min(CAP, zones * distance + (1 << 3)) : -1;
    }

    static String unused(String text) {
        return text.substring(1).toUpperCase() + "Done";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] fields = reader.readLine().split(" ");
        int count = Integer.parseInt(fields[0]);
        int zones = Integer.parseInt(fields[1]);
        StringTokenizer words = new StringTokenizer(reader.readLine());
        List<Integer> distances = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            distances.add(Integer.parseInt(words.nextToken()));
        }
        Collections.sort(distances);
        int[] seen = new int[5];
        int total = 0;
        for (int distance : distances) {
            if (distance % 2 == 0 || distance > seen.length) {
                total += fare(distance, zones);
                seen[distance % 5] = total;
            }
        }
        while (total > 1000) {
            total /= 2;
        }
        System.out.println(total + " in all");
    }
}
