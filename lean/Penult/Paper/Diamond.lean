module
public import Penult.Paper.Walls

/-!
The Variable Diamond of Proposition 6: a ring of empty cells that runs along all four sides, for `s` cells along the top
and the right, and for `t` cells along the left and the bottom. Here n = 7, s = 2 and t = 4.

```text
X . . X X X X
. X X . X X X
. X X X . X X
. X X X X . X
. X X X X X .
X . X X X X .
X X . . . . X
```

Every line but the four sides meets the ring twice, so the board is a penult of Tic as well as of Tak.
-/
@[expose] public section
namespace Penult.Boards.Diamond
variable {n s t : Nat}

/-- The column of the first gap in row `r`. -/
def first (t r : Nat) : Nat := if r = 0 then 1 else r - t

/-- The column of the last gap in row `r`. -/
def last (n s r : Nat) : Nat := if r = n - 1 then n - 2 else min (n - 1) (r + s)

/-- The top and bottom rows are empty from their first gap to their last. -/
abbrev Gap (n s t : Nat) (a : Spot) : Prop :=
  if a.1 = 0 ∨ a.1 = n - 1 then first t a.1 ≤ a.2 ∧ a.2 ≤ last n s a.1 else a.2 = first t a.1 ∨ a.2 = last n s a.1

/-- A run along a side has at least two cells, and avoids the corners. -/
abbrev Fits (n s : Nat) : Prop := 2 ≤ s ∧ s + 2 ≤ n

variable (hs : Fits n s) (ht : Fits n t)
include hs ht

theorem transposed {a : Spot} (inside : Inside n a) : Gap n s t a.swap ↔ Gap n t s a := by
  obtain ⟨r, c⟩ := a
  simp only [Gap, first, last, Prod.swap, Inside, Nat.min_def] at *
  grind (splits := 30) only

theorem first_lt_last {r} (inside : r < n) : first t r < last n s r ∧ last n s r < n := by
  unfold first last; split <;> split <;> omega

theorem gaps_in_row {r} (inside : r < n) :
    total n (fun c => if Gap n s t (r, c) then 1 else 0) = if r = 0 then s else if r = n - 1 then t else 2 := by
  have order := first_lt_last hs ht inside
  by_cases side : r = 0 ∨ r = n - 1
  · simp only [Gap, if_pos side, total_interval]
    unfold first last; split <;> split <;> omega
  · rw [total_congr (g := fun c => (if first t r ≤ c ∧ c ≤ first t r then 1 else 0) +
      if last n s r ≤ c ∧ c ≤ last n s r then 1 else 0) (by simp only [Gap, if_neg side]; grind only),
      total_add, total_interval, total_interval, if_neg (side ∘ .inl), if_neg (side ∘ .inr)]
    omega

theorem lacks_eq (d : Direction) (i : Fin n) :
    2 ≤ lacks (drawn n (Gap n s t)) d i ∧ (i.val ≠ 0 → i.val ≠ n - 1 → lacks (drawn n (Gap n s t)) d i = 2) := by
  cases d
  · rw [lacks_row, gaps_in_row hs ht i.2]; grind only
  · have : (drawn n fun a => Gap n s t a.swap) = drawn n (Gap n t s) :=
      funext fun c => propext (not_congr (transposed hs ht (inside_spot c)))
    rw [lacks_column, this, lacks_row, gaps_in_row ht hs i.2]; grind only

theorem tic_penult : (tic n n).Penult (drawn n (Gap n s t)) := by
  refine (tic_penult_iff (by omega)).2 ⟨fun d i => (lacks_eq hs ht d i).1, fun c empty => ?_⟩
  have noCorner : (c.1.val ≠ 0 ∧ c.1.val ≠ n - 1) ∨ (c.2.val ≠ 0 ∧ c.2.val ≠ n - 1) := by
    simp only [drawn, Gap, first, last, Nat.min_def] at empty
    grind only
  exact noCorner.elim (fun h => ⟨.row, (lacks_eq hs ht _ _).2 h.1 h.2⟩)
    fun h => ⟨.column, (lacks_eq hs ht _ _).2 h.1 h.2⟩

/-- The first gaps of the rows are one wall, and their last gaps are the other. -/
theorem walls : ∃ crossed, Walls n (Gap n s t) crossed := by
  refine ⟨_, walls_of_columns (first t) (last n s) (fun r inside => ?_) fun _ _ _ _ _ _ => ⟨?_, ?_⟩⟩
  · have ⟨less, fits⟩ := first_lt_last hs ht inside
    refine ⟨less, fits, ?_, ?_⟩ <;> simp [Gap, Nat.le_of_lt less]
  · unfold first; split <;> split <;> omega
  · unfold last; split <;> split <;> omega

theorem tak_penult : (tak n n).Penult (drawn n (Gap n s t)) :=
  let ⟨_, leftRight⟩ := walls hs ht
  let ⟨_, topBottom⟩ := walls ht hs
  penult_of_tic (by omega) leftRight (topBottom.mono fun _ inside => (transposed hs ht inside).2) (tic_penult hs ht)

theorem tokens (g : Game n n) : g.tokens (drawn n (Gap n s t)) + (s + t + 2 * (n - 2)) = n * n := by
  rw [← tokens_drawn (Gap := Gap n s t) g, total_congr fun _ => gaps_in_row hs ht, Nat.add_left_cancel_iff]
  obtain ⟨k, rfl⟩ : ∃ k, n = 1 + k + 1 := ⟨n - 2, by omega⟩
  rw [total_succ, total_split, total_const (n := 1) (k := s) (by grind only), total_const (k := 2) (by grind only)]
  grind only

end Diamond

/-- For each number of empty cells from 2n to 4(n - 2), one board is a penult of both games. -/
theorem diamond_sizes {n x : Nat} (big : 4 ≤ n) (least : 2 * n ≤ x) (most : x ≤ 4 * (n - 2)) :
    ∃ p, (tic n n).Penult p ∧ (tak n n).Penult p ∧ ∀ g : Game n n, g.tokens p + x = n * n := by
  obtain ⟨s, t, hs, ht, rfl⟩ : ∃ s t, Diamond.Fits n s ∧ Diamond.Fits n t ∧ x = s + t + 2 * (n - 2) :=
    ⟨x / 2 - (n - 2), (x + 1) / 2 - (n - 2), by omega⟩
  exact ⟨_, Diamond.tic_penult hs ht, Diamond.tak_penult hs ht, Diamond.tokens hs ht⟩

theorem tic_empty_sizes {n x : Nat} (big : 5 ≤ n) (least : 2 * n ≤ x) (most : x ≤ 4 * (n - 2)) :
    ∃ p, (tic n n).Penult p ∧ n * n - (tic n n).tokens p = x :=
  let ⟨p, penult, _, count⟩ := diamond_sizes (Nat.le_of_succ_le big) least most
  ⟨p, penult, by have := count (tic n n); omega⟩

end Penult.Boards
