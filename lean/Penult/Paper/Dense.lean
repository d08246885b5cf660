module
public import Penult.Paper.Diamond
public import Penult.Paper.Picture

/-! The dense penults of Tak: Proposition 6 and Corollary 1. -/
@[expose] public section
namespace Penult.Boards
variable {n x : Nat}

/-- An L-snake is a 4x4 picture with its third row and column repeated. Each repetition adds four gaps. -/
theorem lSnake (rows) (gaps) (big : 4 ≤ n) (count : x + gaps + 4 * (n - 4) = n * n)
    (check : let level := picture rows
      checkPicture 4 level (2, 2) ∧ NoHole 4 level ∧ level (2, 2) % 2 = 0 ∧ gapCount 4 level = gaps ∧
      total 4 (fun i => level (i, 2) % 2 + level (2, i) % 2) = 4 := by decide +kernel) : TakPenultWith n x := by
  obtain ⟨extra, rfl⟩ := Nat.exists_eq_add_of_le big
  obtain ⟨layered, whole, token, rfl, lines⟩ := check
  refine ((stretchable_of_check layered).stretch (by decide) extra).penultWith
    (fun _ inside => whole _ ((inside_squash (by decide)).2 inside)) ?_
  rw [gapCount_stretch (by decide) token, lines]
  omega

theorem tak_dense_sizes (big : 4 ≤ n) (least : n * n - 4 * (n - 2) - 2 ≤ x) (most : x ≤ n * n - 2 * n) :
    ∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = x := by
  have := Nat.mul_le_mul_right n big
  by_cases fewest : x + 10 + 4 * (n - 4) = n * n
  · exact lSnake [[0, 1, 1, 1], [1, 2, 3, 3], [1, 3, 4, 4], [1, 3, 4, 4]] 10 big fewest
  by_cases next : x + 9 + 4 * (n - 4) = n * n
  · exact lSnake [[0, 0, 1, 1], [0, 1, 3, 3], [1, 3, 4, 4], [1, 3, 4, 4]] 9 big next
  obtain ⟨p, _, penult, count⟩ := diamond_sizes (x := n * n - x) big (by omega) (by omega)
  exact ⟨p, penult, by have := count (tak n n); omega⟩

/-- Each row is a road, and so lacks two. -/
theorem tak_tokens_le {p} (h : (tak n n).Penult p) : (tak n n).tokens p ≤ n * n - 2 * n := by
  have two := two_le_lacks (h.1 ∘ .inl ∘ road_of_line) (fun c move => (h.2 c move).1 ∘ .inl ∘ road_of_line) .row
  have rows := sum_le_sum (List.finRange n) fun i _ => two i
  have := tokens_add_lacks (tak n n) p .row
  rw [sum_const, List.length_finRange] at rows
  omega

/-- A board too small for a diamond, with just two gaps in each line. They are its two walls. -/
theorem two_in_each_line (Gap : Spot → Prop) [DecidablePred Gap] (pos : 0 < n)
    (check : let crossed (a : Spot) := total (a.2 + 1) fun c => if Gap (a.1, c) then 1 else 0
      Walls n Gap crossed ∧ Walls n (fun a => Gap a.swap) crossed ∧ ∀ i < n,
        total n (fun j => if Gap (i, j) then 1 else 0) = 2 ∧ total n (fun j => if Gap (j, i) then 1 else 0) = 2 := by
      decide +kernel) : TakPenultWith n (n * n - 2 * n) := by
  obtain ⟨leftRight, topBottom, lines⟩ := check
  have two : ∀ d i, lacks (drawn n Gap) d i = 2
    | .row, i => (lacks_row i).trans (lines i i.2).1
    | .column, i => (lacks_row (Gap := fun a => Gap a.swap) i).trans (lines i i.2).2
  refine ⟨_, penult_of_tic pos leftRight topBottom
    ((tic_penult_iff pos).2 ⟨fun d i => Nat.le_of_eq (two d i).symm, fun _ _ => ⟨.row, two ..⟩⟩), ?_⟩
  have count := tokens_drawn (Gap := Gap) (tak n n)
  rw [total_const fun i inside => (lines i inside).1] at count
  omega

theorem tak_greatest (big : 2 ≤ n) : (∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = n * n - 2 * n) ∧
    ∀ p, (tak n n).Penult p → (tak n n).tokens p ≤ n * n - 2 * n := by
  refine ⟨?_, fun _ => tak_tokens_le⟩
  match n with
  | 2 => exact two_in_each_line (fun _ => True) (by decide)
  | 3 => exact two_in_each_line (fun a => a.1 ≠ a.2) (by decide)
  | _ + 4 => exact tak_dense_sizes (by omega) (by omega) (Nat.le_refl _)

end Penult.Boards
