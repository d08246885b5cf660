import Penult.Winner

/-! The definitions, held to results that are known by other means. -/
namespace Penult.Test

def boards (m n : Nat) : List (List (List Bool)) :=
  (List.range (2 ^ (m * n))).map fun bits =>
    (List.range m).map fun r => (List.range n).map fun c => bits.testBit (r * n + c)

def penults {m n} (r : Rules m n) : List (List (List Bool)) := (boards m n).filter (r.game.Penult <| position ·)

def takRules (m n) : Rules m n := .roads [(0, 1), (1, 0)]

/-- The 3x3 penults of Tak are the six boards with one token in each row and column. -/
theorem three (a b c d e f g h i : Bool) :
    (tak 3 3).Penult (position [[a, b, c], [d, e, f], [g, h, i]]) ↔ [[a, b, c], [d, e, f], [g, h, i]] ∈ [
      [[X, o, o], [o, X, o], [o, o, X]], [[X, o, o], [o, o, X], [o, X, o]],
      [[o, X, o], [X, o, o], [o, o, X]], [[o, X, o], [o, o, X], [X, o, o]],
      [[o, o, X], [X, o, o], [o, X, o]], [[o, o, X], [o, X, o], [X, o, o]]] := by
  show (takRules 3 3).game.Penult _ ↔ _
  revert a b c d e f g h i
  native_decide

-- The totals of `penult count`, which shares no code with these definitions.
#guard (penults (takRules 3 3)).length = 6
#guard (penults (takRules 3 4)).length = 50
#guard (penults (.roads [(0, 1), (1, 0), (1, -1)] : Rules 3 3)).length = 9
#guard (penults (.sets true (lines 3 3))).length = 6
#guard (penults (.sets true (lines 3 3 ++ diagonals 3))).length = 5

-- Dual Tic is Tic with tokens and gaps exchanged.
#guard (penults (.sets false (lines 3 3))).reverse = (penults (.sets true (lines 3 3))).map (·.map (·.map not))

-- With no road and no set, the penults are the boards with two empty cells.
#guard (penults (.roads [(3, 3)] : Rules 2 3)).length = 15
#guard (penults (.sets true [] : Rules 2 3)).length = 15

end Penult.Test
