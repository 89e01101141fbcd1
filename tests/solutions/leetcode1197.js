const known = {};

export const minKnightMoves = (x, y) => {
  const [a, b] = [Math.abs(x), Math.abs(y)];
  if (a + b === 0 || a + b === 2) return a + b;
  known[[a, b]] ??= 1 + Math.min(minKnightMoves(a - 1, b - 2), minKnightMoves(a - 2, b - 1));
  return known[[a, b]];
};

console.log("a demonstration:", minKnightMoves(2, 1));
