module
public import Penult.Paper.TicLines

/-!
How many empty cells a penult of Tic can have. Call a line *tight* if it lacks exactly two, and *loose* otherwise. Each
empty cell is in a tight line, so the empty cells of a loose row are in tight columns.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {p : Position n n}

def Direction.other : Direction → Direction | row => column | column => row

noncomputable def tightLines (p : Position n n) (d : Direction) : Nat := (List.finRange n).countP (lacks p d · = 2)

/-- A loose line has no more empty cells than there are tight lines across it. -/
theorem lacks_le_tightLines (h : (tic n n).Penult p) {d i} (loose : lacks p d i ≠ 2) :
    lacks p d i ≤ tightLines p d.other := by
  refine List.countP_mono_left fun j _ empty => ?_
  obtain ⟨e, tight⟩ := ((tic_penult_iff i.pos).1 h).2 (d.cell i j) (by simpa using empty)
  cases d <;> cases e <;> first | exact decide_eq_true tight | exact absurd tight loose

/-- Count the empty cells line by line. -/
theorem empty_le_by_lines (h : (tic n n).Penult p) (d : Direction) :
    n * n - (tic n n).tokens p ≤ 2 * tightLines p d + tightLines p d.other * (n - tightLines p d) := by
  have each := sum_le_sum (f := lacks p d) (List.finRange n)
    (g := fun i => (if lacks p d i = 2 then 2 else 0) + if lacks p d i ≠ 2 then tightLines p d.other else 0)
    fun i _ => by by_cases tight : lacks p d i = 2 <;> simp [tight, lacks_le_tightLines h]
  have loose : (List.finRange n).countP (lacks p d · ≠ 2) = n - tightLines p d := by
    have := List.length_eq_countP_add_countP (lacks p d · = 2) (l := List.finRange n)
    simp only [List.length_finRange, decide_eq_true_eq] at this
    exact Nat.eq_sub_of_add_eq' this.symm
  rw [sum_add, sum_ite, sum_ite, loose] at each
  exact Nat.le_trans (by have := tokens_add_lacks (tic n n) p d; omega) each

/-- The tight rows and the tight columns hold all the empty cells. -/
theorem empty_le_tightLines (h : (tic n n).Penult p) :
    n * n - (tic n n).tokens p ≤ 2 * tightLines p .row + 2 * tightLines p .column := by
  classical
  let all := List.finRange n
  let held (d : Direction) (i j) := if lacks p d i = 2 ∧ ¬ p (d.cell i j) then 1 else 0
  have heldBy (d) : (all.map fun i => (all.map (held d i)).sum).sum = 2 * tightLines p d := by
    rw [tightLines, ← sum_ite]
    refine congrArg _ (List.map_congr_left fun i _ => ?_)
    by_cases tight : lacks p d i = 2
    · simp only [held, tight, true_and, if_true, sum_ite, Nat.one_mul]
      exact tight
    · simp [held, tight, sum_const]
  have row (i) : lacks p .row i ≤ (all.map (held .row i)).sum + (all.map (held .column · i)).sum := by
    rw [← sum_add, lacks, ← Nat.one_mul (List.countP _ _), ← sum_ite]
    refine sum_le_sum _ fun j _ => ?_
    split
    · obtain ⟨_ | _, tight⟩ := ((tic_penult_iff i.pos).1 h).2 _ ‹_›
      · exact Nat.le_add_right_of_le (Nat.le_of_eq (if_pos ⟨tight, ‹_›⟩).symm)
      · exact Nat.le_add_left_of_le (Nat.le_of_eq (if_pos ⟨tight, ‹_›⟩).symm)
    · exact Nat.zero_le _
  have rows := sum_le_sum all fun i _ => row i
  rw [sum_add, ← sum_comm (held .column), heldBy, heldBy] at rows
  exact Nat.le_trans (Nat.sub_le_iff_le_add'.2 (Nat.le_of_eq (tokens_add_lacks _ p .row).symm)) rows

/-- The three terms are for no loose line in some direction, for just one, and for at least two in both. -/
theorem tic_empty_le_max (h : (tic n n).Penult p) :
    n * n - (tic n n).tokens p ≤ max (2 * n) (max (3 * (n - 1)) (4 * (n - 2))) := by
  have cases (d : Direction) : (tightLines p d = n ∧ n * n - (tic n n).tokens p ≤ 2 * n) ∨
      (tightLines p d + 1 = n ∧ n * n - (tic n n).tokens p ≤ 2 * (n - 1) + tightLines p d.other) ∨
      tightLines p d + 2 ≤ n := by
    have bound := empty_le_by_lines h d
    have : tightLines p d ≤ n := Nat.le_trans List.countP_le_length (by simp)
    match loose : n - tightLines p d with
    | 0 | 1 => rw [loose] at bound; omega
    | _ + 2 => omega
  have rows := cases .row; have columns := cases .column; have := empty_le_tightLines h
  simp only [Direction.other] at rows columns
  omega

theorem tic_empty_le (big : 5 ≤ n) (h : (tic n n).Penult p) : n * n - (tic n n).tokens p ≤ 4 * (n - 2) :=
  Nat.le_trans (tic_empty_le_max h) (by omega)

theorem tic_empty_le_four {p : Position 4 4} (h : (tic 4 4).Penult p) : 4 * 4 - (tic 4 4).tokens p ≤ 9 :=
  tic_empty_le_max h

end Penult.Boards
