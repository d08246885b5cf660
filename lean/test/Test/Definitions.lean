import Penult.Decide
import Penult.Questions

/-! The definitions, held to results that are known by other means. -/
namespace Penult.Test

def boards (m n : Nat) : List (List (List Bool)) :=
  (List.range (2 ^ (m * n))).map fun bits =>
    (List.range m).map fun r => (List.range n).map fun c => bits.testBit (r * n + c)

def penults {m n} (g : Game m n) [g.Computable] : List (List (List Bool)) := (boards m n).filter (g.Penult <| position ·)

/-- The 3x3 penults of Tak are the six boards with one token in each row and column. -/
theorem three (a b c d e f g h i : Bool) :
    (tak 3 3).Penult (position [[a, b, c], [d, e, f], [g, h, i]]) ↔ [[a, b, c], [d, e, f], [g, h, i]] ∈ [
      [[X, o, o], [o, X, o], [o, o, X]], [[X, o, o], [o, o, X], [o, X, o]],
      [[o, X, o], [X, o, o], [o, o, X]], [[o, X, o], [o, o, X], [X, o, o]],
      [[o, o, X], [X, o, o], [o, X, o]], [[o, o, X], [o, X, o], [X, o, o]]] := by
  revert a b c d e f g h i
  native_decide

-- The totals of `penult count`, which shares no code with these definitions.
#guard (penults (tak 3 3)).length = 6
#guard (penults (tak 3 4)).length = 50
#guard (penults (takHex 3 3)).length = 9
#guard (penults (tic 3 3)).length = 6
#guard (penults (ticDiagonals 3)).length = 5

-- Dual Tic is Tic with tokens and gaps exchanged.
#guard (penults (dualTic 3 3)).reverse = (penults (tic 3 3)).map (·.map (·.map not))

-- With no road and no set, the penults are the boards with two empty cells.
#guard (penults (roadGame [(3, 3)] 2 3)).length = 15
#guard (penults (subsets 2 3)).length = 15

-- Where no set fits, the full board is live, and is the one saturated board.
#guard (boards 1 2).all fun board => (subsets 1 2).Live (position board)
#guard (boards 1 2).filter ((subsets 1 2).Saturated <| position ·) = [[[X, X]]]

def square (n : Nat) (joined : Bool) : Lattice n n := { axes := [⟨n, n, joined⟩, ⟨n, 1, joined⟩] }

def distinct {m n} (sets : List (List (Cell m n))) : Nat := (sets.map (sortBy index)).eraseDups.length

-- Tic-tac-toe has 8 lines, and the affine plane of order 3 has 12.
#guard distinct ((square 3 false).straightLines.filter (3 ≤ ·.length)) = 8
#guard distinct (square 3 true).straightLines = 12
-- A 4x4 array of points has 14 upright squares and 36 rectangles, and K5 has 10 triangles and 15 cycles of four.
#guard distinct ((square 4 false).placed (magnified 4 [(0, 0), (0, 1), (1, 0), (1, 1)])) = 14
#guard distinct ((square 4 false).spread [[(0, 0), (0, 1), (1, 0), (1, 1)]]) = 36
#guard distinct (copiesOf (n := 5) 3 [(0, 1), (1, 2), (0, 2)]) = 10
#guard distinct (copiesOf (n := 5) 4 [(0, 1), (1, 2), (2, 3), (0, 3)]) = 15

end Penult.Test
