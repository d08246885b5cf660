import Penult.Paper
import Penult.Decide

/-! What the paper's theorems trust, and that none is vacuous. -/
namespace Penult.Test
open Paper

/-! ## Axioms -/

/-- info: 'Penult.Paper.tic_winner' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tic_winner
/-- info: 'Penult.Paper.tak_even' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tak_even
/-- info: 'Penult.Paper.tic_empty_le' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tic_empty_le
/-- info: 'Penult.Paper.tic_empty_le_four' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tic_empty_le_four
/-- info: 'Penult.Paper.tic_empty_sizes' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tic_empty_sizes
/-- info: 'Penult.Paper.tak_dense_sizes' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tak_dense_sizes
/-- info: 'Penult.Paper.tak_greatest' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tak_greatest
/-- info: 'Penult.Paper.tak_snake' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.tak_snake
/-- info: 'Penult.Paper.cross' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.cross
/-- info: 'Penult.Paper.fifth' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.fifth
/-- info: 'Penult.Paper.thick_cross' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.thick_cross
/-- info: 'Penult.Paper.quarter' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.quarter
/-- info: 'Penult.Paper.weighted_cross' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.weighted_cross
/-- info: 'Penult.Paper.seven_26ths' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.seven_26ths
/-- info: 'Penult.Paper.counting' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.counting
/-- info: 'Penult.Paper.spiral' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in #print axioms Paper.spiral
/--
info: 'Penult.Paper.tak_five' depends on axioms: [propext, Classical.choice, Quot.sound,
  Penult.Five.first_wins._native.native_decide.ax_1_1✝]
-/
#guard_msgs (whitespace := lax) in #print axioms Paper.tak_five

/-! ## Winners. Each word can be true and can be false -/

example : (tic 3 3).MoverWins emptyBoard ∧ ¬ (tic 0 0).MoverWins emptyBoard :=
  ⟨(tic_winner 3).2 rfl, mt (tic_winner 0).1 (by decide)⟩

example : (tak 5 5).MoverWins emptyBoard ∧ ¬ (tak 6 6).MoverWins emptyBoard := ⟨tak_five, tak_even rfl⟩

/-! ## Each existence theorem gives a penult, and each bound is applied to one -/

example : ∃ p, (tic 5 5).Penult p ∧ emptyCells p = 12 ∧ emptyCells p ≤ 12 :=
  let ⟨p, penult, count⟩ := tic_empty_sizes (n := 5) (x := 12) (by decide) (by decide) (by decide)
  ⟨p, penult, count, tic_empty_le (by decide) penult⟩

abbrev nineEmpty : Position 4 4 := position [[X, o, o, o], [o, o, X, X], [o, X, o, X], [o, X, X, o]]

example : emptyCells nineEmpty = 9 :=
  Nat.le_antisymm (tic_empty_le_four (by decide +kernel))
    (by rw [emptyCells, Game.tokens_eq]; decide)

example : ∃ p, (tak 4 4).Penult p ∧ (tak 4 4).tokens p = 6 ∧ (tak 4 4).tokens p ≤ 8 :=
  let ⟨p, penult, count⟩ := tak_dense_sizes (n := 4) (x := 6) (by decide) (by decide) (by decide)
  ⟨p, penult, count, (tak_greatest (by decide)).2 p penult⟩

example : ∃ p, (tak 2 2).Penult p ∧ (tak 2 2).tokens p = 0 := (tak_greatest (by decide)).1

example : ∃ p, (tak 7 7).Penult p ∧ 3 * (tak 7 7).tokens p = 69 := tak_snake (by decide)

/-- The sparsest penult of side 100 has from 3202 to 3462 tokens. -/
example : ∃ p, (tak 100 100).Penult p ∧ (tak 100 100).tokens p = 3462 ∧
    3202 ≤ (tak 100 100).tokens p ∧ 7 * 96 ^ 2 ≤ 26 * (tak 100 100).tokens p :=
  let ⟨p, penult, count⟩ := spiral (n := 100) (by decide)
  ⟨p, penult, count, by have := counting penult; omega, seven_26ths (by decide) penult⟩

/-- Whatever the constants are, they serve for every side. -/
example : ∃ C D, ∀ n, 5 ≤ n → let k := (n + 6) * (n - 2) / 3; n ^ 2 ≤ 5 * (k + C * n) ∧ n ^ 2 ≤ 4 * (k + D * n) :=
  let ⟨⟨C, one⟩, D, other⟩ := And.intro fifth quarter
  ⟨C, D, fun n large => let ⟨p, penult, count⟩ := spiral large; count ▸ ⟨one n p penult, other n p penult⟩⟩

abbrev four : Position 4 4 := position [[X, o, o, X], [X, X, o, o], [o, o, X, o], [o, o, o, X]]

theorem four_penult : (tak 4 4).Penult four := by decide +kernel

example : ∃ d, Adjacent [(0, 1), (1, 0)] (1, 2) d ∧ four d :=
  (cross four_penult (1, 2) (by decide) (by decide)).resolve_left (by decide)

theorem weight_part {m n h w top left weights} (p : Position m n) [DecidablePred p] :
    weight weights (part h w top left p) = ((cells h w).map fun c =>
      if ∃ d, p d ∧ d.1.val = top + c.1.val ∧ d.2.val = left + c.2.val then (weights.getD c.1 []).getD c.2 0 else 0).sum := by
  unfold weight part; congr; funext; congr

/-- This penult has just the weight that the Thick Cross demands. -/
example : weight [[0, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 1, 0]] (part 4 4 0 0 four) = 3 :=
  Nat.le_antisymm (by rw [weight_part]; decide +kernel) (thick_cross four_penult (by decide) (by decide))

abbrev seven : Position 7 7 := position [
  [X, X, o, X, o, X, X],
  [X, X, o, o, X, X, X],
  [o, X, X, o, o, o, o],
  [X, o, o, o, o, o, X],
  [X, o, o, X, X, X, o],
  [X, X, o, o, o, X, X],
  [o, o, X, X, X, o, X]]

example : weight [[0, 1, 1, 1, 0], [1, 1, 2, 1, 1], [1, 2, 2, 2, 1], [1, 1, 2, 1, 1], [0, 1, 1, 1, 0]] (part 5 5 1 1 seven) = 7 :=
  have penult : (tak 7 7).Penult seven := by native_decide
  Nat.le_antisymm (by rw [weight_part]; decide +kernel) (weighted_cross penult (by decide) (by decide))

end Penult.Test
