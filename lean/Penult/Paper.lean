module
public import Penult.Definitions
import Penult.Paper.Counting
import Penult.Paper.Crosses
import Penult.Paper.Dense
import Penult.Paper.Five
import Penult.Paper.Snake
import Penult.Paper.TicEmpty
import Penult.Paper.TicWinner
import Penult.Roads.Mirror

/-!
# The Penults of Tak

The results of Alexeev, Ellis, Richter and Thanatipanonda, INTEGERS 25 (2025) G1, for every n. `Penult.Definitions`
defines each word. A penult of the paper's dual Tic is the set of empty cells of a penult of Tic, and is counted so here.
Numbers are natural, and denominators are cleared. Only `tak_five` trusts compiled code.
-/
@[expose] public section
namespace Penult.Paper
variable {m n x : Nat}

abbrev emptyBoard : Position n n := fun _ => False

noncomputable abbrev emptyCells (p : Position n n) : Nat := n * n - (tic n n).tokens p

/-! ## Who wins -/

/-- Proposition 1. -/
theorem tic_winner (n : Nat) : (tic n n).MoverWins emptyBoard ↔ n % 2 = 1 := Boards.tic_winner n

/-- Proposition 2. -/
theorem tak_even (even : n % 2 = 0) : ¬ (tak n n).MoverWins emptyBoard :=
  not_not_intro (Mirror.second_wins even (by omega))

/-- Proposition 3. -/
theorem tak_five : (tak 5 5).MoverWins emptyBoard := Five.first_wins

/-! ## The penults of Tic -/

/-- Proposition 4. -/
theorem tic_empty_le (large : 5 ≤ n) {p} (penult : (tic n n).Penult p) : emptyCells p ≤ 4 * (n - 2) :=
  Boards.tic_empty_le large penult

/-- Proposition 4, on 4x4. -/
theorem tic_empty_le_four {p} (penult : (tic 4 4).Penult p) : emptyCells p ≤ 9 := Boards.tic_empty_le_four penult

/-- Proposition 5. -/
theorem tic_empty_sizes (large : 5 ≤ n) (least : 2 * n ≤ x) (most : x ≤ 4 * (n - 2)) :
    ∃ p, (tic n n).Penult p ∧ emptyCells p = x := Boards.tic_empty_sizes large least most

/-! ## Penults of Tak that exist -/

/-- Proposition 6. -/
theorem tak_dense_sizes (large : 4 ≤ n) (least : n * n - 4 * (n - 2) - 2 ≤ x) (most : x ≤ n * n - 2 * n) :
    ∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = x := Boards.tak_dense_sizes large least most

/-- Corollary 1. -/
theorem tak_greatest (large : 2 ≤ n) : (∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = n * n - 2 * n) ∧
    ∀ p, (tak n n).Penult p → (tak n n).tokens p ≤ n * n - 2 * n := Boards.tak_greatest large

/-- Proposition 7. The board has the snake's count, but is not the snake. -/
theorem tak_snake (large : 6 ≤ n) : ∃ p, (tak n n).Penult p ∧ 3 * (tak n n).tokens p =
    match n % 6 with
    | 1 | 4 => n * n + 4 * n - 8
    | 2 | 3 => n * n + 4 * n - 12
    | 5 => n * n + 6 * n - 16
    | _ => n * n + 6 * n - 18 := Boards.tak_snake large

/-! ## Lower bounds for Tak -/

/-- Proposition 8, the Cross. -/
theorem cross {p} (penult : (tak n n).Penult p) (c : Cell n n)
    (row : 0 < c.1.val ∧ c.1.val < n - 1) (column : 0 < c.2.val ∧ c.2.val < n - 1) :
    p c ∨ ∃ d, Adjacent [(0, 1), (1, 0)] c d ∧ p d := Counting.cross penult c row column

/-- Proposition 9. -/
theorem fifth : ∃ C, ∀ n p, (tak n n).Penult p → n ^ 2 ≤ 5 * ((tak n n).tokens p + C * n) :=
  ⟨1, fun _ _ penult => by have := Counting.square_le penult; omega⟩

/-- Proposition 11, the Thick Cross. -/
theorem thick_cross {p top left} (penult : (tak n n).Penult p) (rows : top + 4 ≤ n) (columns : left + 4 ≤ n) :
    3 ≤ weight [[0, 1, 1, 0],
                [1, 1, 1, 1],
                [1, 1, 1, 1],
                [0, 1, 1, 0]] (part 4 4 top left p) := Crosses.thick penult rows columns

/-- Proposition 12. -/
theorem quarter : ∃ C, ∀ n p, (tak n n).Penult p → n ^ 2 ≤ 4 * ((tak n n).tokens p + C * n) :=
  ⟨1, fun _ _ penult => by have := Counting.square_le penult; omega⟩

/-- Proposition 13, the Weighted Cross. -/
theorem weighted_cross {p top left} (penult : (tak n n).Penult p) (rows : top + 5 ≤ n) (columns : left + 5 ≤ n) :
    7 ≤ weight [[0, 1, 1, 1, 0],
                [1, 1, 2, 1, 1],
                [1, 2, 2, 2, 1],
                [1, 1, 2, 1, 1],
                [0, 1, 1, 1, 0]] (part 5 5 top left p) := Crosses.weighted penult rows columns

/-- Proposition 14. -/
theorem seven_26ths (_ : 5 ≤ n) {p} (penult : (tak n n).Penult p) : 7 * (n - 4) ^ 2 ≤ 26 * (tak n n).tokens p := by
  have := Counting.inner_le penult
  have : (n - 4) * (n - 4) ≤ (n - 2) * (n - 2) := Nat.mul_le_mul (by omega) (by omega)
  rw [Nat.pow_two]; omega

/-! ## Beyond the paper: the sparsest Tak penult has n²/3 + O(n) tokens -/

theorem counting {p} (penult : (tak m n).Penult p) : (m - 2) * (n - 2) ≤ 3 * (tak m n).tokens p :=
  Counting.inner_le penult

theorem spiral (large : 5 ≤ n) : ∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = (n + 6) * (n - 2) / 3 :=
  Boards.spiral large

end Penult.Paper
