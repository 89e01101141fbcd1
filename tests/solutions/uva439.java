package week3.homework;

import java.util.Scanner;

class Board {
    static boolean isWithin(int x, int y, int toX, int toY, int moves) {
        if (x < 0 || y < 0 || x > 7 || y > 7 || Math.max(Math.abs(x - toX), Math.abs(y - toY)) > 2 * moves) return false;
        int[] leap = {1, 2, -1, 2, 1, -2, -1, -2, 1};
        for (int k = 0; k < 8 && moves > 0; k++) if (isWithin(x + leap[k], y + leap[k + 1], toX, toY, moves - 1)) return true;
        return moves == 0;
    }
}

public
final class AnotherName {
    public static void main(String[] arguments) throws Exception {
        for (Scanner input = new Scanner(System.in); input.hasNext(); ) {
            String a = input.next(), b = input.next();
            int moves = 0;
            while (!Board.isWithin(a.charAt(0) - 'a', a.charAt(1) - '1', b.charAt(0) - 'a', b.charAt(1) - '1', moves)) moves++;
            System.out.println("To get from " + a + " to " + b + " takes " + moves + " knight moves.");
        }
    }
}
