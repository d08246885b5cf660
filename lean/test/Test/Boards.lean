import Penult.Decide
import Penult.Paper.Dense
import Penult.Paper.Snake
import Penult.Paper.TicEmpty
import Penult.Paper.TicWinner

/-! The families of boards at small sides, the bounds on real penults, and pictures that must fail their check. -/
namespace Penult.Test
open Boards

example : (tic 3 3).MoverWins fun _ => False := (tic_winner 3).2 rfl
example : ¬ (tic 4 4).MoverWins fun _ => False := mt (tic_winner 4).1 (by decide)

example : TakPenultWith 4 6 := tak_dense_sizes (by decide) (by decide) (by decide)
example : TakPenultWith 7 35 := (tak_greatest (by decide)).1
example : TakPenultWith 13 69 := spiral (by decide)

example : TakPenultWith 12 66 :=
  let ⟨p, penult, (count : _ = 198)⟩ := tak_snake (n := 12) (by decide)
  ⟨p, penult, by omega⟩

/-- The bound on the empty cells is reached at 5x5. -/
example : ∃ p, (tic 5 5).Penult p ∧ ∀ q, (tic 5 5).Penult q → 25 - (tic 5 5).tokens q ≤ 25 - (tic 5 5).tokens p :=
  let ⟨p, penult, count⟩ := tic_empty_sizes (n := 5) (x := 12) (by decide) (by decide) (by decide)
  ⟨p, penult, fun _ other => count ▸ tic_empty_le (by decide) other⟩

/-- At 4x4 the bound 4(n - 2) would be false: this penult has 9 empty cells. -/
abbrev nine : Position 4 4 := position [[X, o, o, o], [o, o, X, X], [o, X, o, X], [o, X, X, o]]

theorem nine_penult : (tic 4 4).Penult nine := by decide +kernel

example : 4 * 4 - (tic 4 4).tokens nine = 9 :=
  Nat.le_antisymm (tic_empty_le_four nine_penult) (by rw [Game.tokens_eq]; decide)

#guard checkPicture 4 (picture [[0, 1, 1, 1], [1, 2, 3, 3], [1, 3, 4, 4], [1, 3, 4, 4]]) (2, 2)
-- A token joins levels 0 and 4, so a road lacks fewer than two.
#guard !checkPicture 4 (picture [[0, 1, 0, 1], [1, 2, 4, 3], [1, 3, 4, 4], [1, 3, 4, 4]]) (2, 2)
-- Without the token of level 2, the top left corner has no way up.
#guard !checkPicture 4 (picture [[0, 1, 1, 1], [1, 1, 3, 3], [1, 3, 4, 4], [1, 3, 4, 4]]) (2, 2)
-- The second row cannot be repeated, since chains cross it at empty cells.
#guard !checkPicture 4 (picture [[0, 1, 1, 1], [1, 2, 3, 3], [1, 3, 4, 4], [1, 3, 4, 4]]) (1, 2)

end Penult.Test
