class Solution {
    Map<Pair<Integer, Integer>, Integer> known = new HashMap<>();

    public int minKnightMoves(int x, int y) {
        Pair<Integer, Integer> square = new Pair<>(x = Math.abs(x), y = Math.abs(y));
        if (x + y == 0 || x + y == 2) return x + y;
        if (!known.containsKey(square)) {
            System.out.print("");
            known.put(square, 1 + Math.min(minKnightMoves(x - 1, y - 2), minKnightMoves(x - 2, y - 1)));
        }
        return known.get(square);
    }
}
