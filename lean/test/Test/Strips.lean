import Penult.Sweep.Local
import Penult.Sweep.Roads

/-! Formulas for every length, from the proved automata: known ones must pass, and altered ones must fail. -/
namespace Penult.Test
open Sweep

def three (n : Nat) : Option Nat := if n < 3 then [none, some 0][n - 1]! else some n

theorem most_three : ∀ n, 0 < n → Most (tak 3 n).tokens (tak 3 n).Penult (three n) :=
  (penults_decides _ 3).most (least := 3) (period := 1) (step := 1) (fun _ _ => by grind [three]) (by native_decide)

example : ∃ p, (tak 3 1000).Penult p ∧ (tak 3 1000).tokens p = 1000 := (most_three 1000 (by decide)).1

/-- Jacobson and Kinch found the domination numbers of grids with three rows: (3n + 4) / 4, rounded down. -/
def dominates := (Local.neighbourhoods [(0, 1), (1, 0)] (1 ≤ ·)).stencil.machine 3

#guard dominates.checkFormula 3 .fewest (fun n => some ((3 * n + 4) / 4)) 1 4 3
#guard !dominates.checkFormula 3 .most (fun n => some ((3 * n + 4) / 4)) 1 4 3
#guard !dominates.checkFormula 3 .fewest (fun n => some ((3 * n + 3) / 4)) 1 4 3
#guard !dominates.checkFormula 3 .fewest (fun n => if n = 2 then none else some ((3 * n + 4) / 4)) 3 4 3
-- These agree up to n = 12. After that the first is attained but is no bound, and the second is a bound that no board attains.
#guard !dominates.checkFormula 3 .fewest (fun n => some (if n < 12 then (3 * n + 4) / 4 else n - 2)) 12 1 1
#guard !dominates.checkFormula 3 .fewest (fun n => some (min 10 ((3 * n + 4) / 4))) 12 1 0

#guard (penults [(0, 1), (1, 0)] 3).checkTokens 3 40 (· = 40)
#guard !(penults [(0, 1), (1, 0), (1, -1)] 3).checkTokens 3 6 (5 ≤ ·)

end Penult.Test
