import Penult.Sweep.Roads
import Penult.Sweep.StripTall

/-! Formulas for every length, from the automaton for roads: recorded ones must pass, and altered ones must fail. -/
namespace Penult.Test
open Sweep

theorem fewest_three : ∀ n, 0 < n → Fewest (tak 3 n).tokens (tak 3 n).Penult (repeating [none, some 0, some 3] 1 1 n) :=
  (penults_decides _ 3).fewest (by native_decide)

example : ∀ n, 0 < n → Most (tak 3 n).tokens (tak 3 n).Penult (repeating [none, some 0, some 3] 1 1 n) :=
  (penults_decides _ 3).most (by native_decide)

example : ∀ n, 0 < n → Fewest (takHex n 3).tokens (takHex n 3).Penult
    (repeating [none, some 0, some 1, some 2, some 3, some 4, some 4] 4 2 n) :=
  ((penults_decides _ 3).tall .penult).fewest (by native_decide)

example : ∀ p, (tak 3 40).Penult p → (tak 3 40).tokens p = 40 :=
  (penults_decides _ 3).tokens _ (· = 40) (by native_decide)

example : ∃ p, (tak 3 1000).Penult p ∧ (tak 3 1000).tokens p = 1000 := (fewest_three 1000 (by decide)).1

def hexSteps : List (Int × Int) := [(0, 1), (1, 0), (1, -1)]

def fewestHex (values : List Nat) := (penults hexSteps 3).checkFormula 3 .fewest (none :: values.map some)

#guard fewestHex [0, 1, 2, 3, 4, 4] 4 2
#guard !fewestHex [0, 1, 2, 3, 4, 5] 4 2
#guard !fewestHex [0, 1, 2, 3, 4, 4] 3 2
-- With a smaller step the bound still holds, but no board attains it.
#guard !fewestHex [0, 1, 2, 3, 4, 4] 4 1
#guard !(penults hexSteps 3).checkTokens 3 6 (5 ≤ ·)

end Penult.Test
