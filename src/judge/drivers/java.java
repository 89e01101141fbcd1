// Feeds a Java method the cases of a judge's input. Two capitalised words are filled in before it is compiled.

import java.io.PrintStream;
import java.util.Scanner;

class KnightDriver {
    public static void main(String[] arguments) throws Throwable {
        PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner input = new Scanner(System.in).useDelimiter("[^0-9-]+");
        int[] numbers = new int[5];
        int count = KNIGHT_IS_GFG ? 5 : 2;
        if (KNIGHT_IS_GFG) input.next();
        while (input.hasNext()) {
            for (int at = 0; at < count; at++) numbers[at] = input.nextInt();
            int x = numbers[0], y = numbers[1], n = numbers[0];
            int[] knightPos = {numbers[1], numbers[2]}, targetPos = {numbers[3], numbers[4]};
            answers.println(KNIGHT_CALL);
        }
    }
}
