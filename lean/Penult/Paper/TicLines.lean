module
public import Penult.Basic
public import Penult.Sums

/-! Tic on a square board, in terms of how many empty cells each row and column has. -/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {p : Position n n} {c : Cell n n}

inductive Direction | row | column

/-- The cell at place `j` of row `i`, or of column `i`. -/
def Direction.cell : Direction → Fin n → Fin n → Cell n n
  | row, i, j => (i, j)
  | column, i, j => (j, i)

/-- The number of the row, or of the column, that holds the cell. -/
def Direction.line : Direction → Cell n n → Fin n
  | row, c => c.1
  | column, c => c.2

@[simp] theorem Direction.line_cell (d : Direction) (i j : Fin n) : d.line (d.cell i j) = i := by cases d <;> rfl

open Classical in
/-- How many empty cells a row or a column has. -/
noncomputable def lacks (p : Position n n) (d : Direction) (i : Fin n) : Nat :=
  (List.finRange n).countP fun j => ¬ p (d.cell i j)

theorem lacks_pos {d i} : 0 < lacks p d i ↔ ∃ j, ¬ p (d.cell i j) := by simp [lacks]

theorem lacks_empty {d} {i : Fin n} : lacks (fun _ => False) d i = n := by simp [lacks]

/-- A move takes one empty cell from its own row and column, and none from the others. -/
theorem lacks_play (move : ¬ p c) (d i) :
    lacks ((tic n n).play p c) d i + (if d.line c = i then 1 else 0) = lacks p d i := by
  have once : (List.finRange n).countP (d.cell i · = c) = if d.line c = i then 1 else 0 := by
    have one (k : Fin n) : (List.finRange n).countP (· = k) = 1 :=
      (List.nodup_finRange n).count.trans (if_pos (List.mem_finRange k))
    obtain ⟨r, k⟩ := c
    split <;> cases d <;> simp_all [Direction.cell, Direction.line, eq_comm (a := i)]
  classical
  rw [← once, lacks, lacks, List.countP_eq_countP_filter_add _ (fun j => ¬ p (d.cell i j)) (d.cell i · = c)]
  rw [List.countP_filter, List.countP_filter, Nat.add_comm]
  congr 1 <;> refine List.countP_congr fun j _ => ?_ <;> simp only [Bool.and_eq_true, decide_eq_true_eq] <;> grind

/-- Counted by rows or by columns, the empty cells and the tokens make up the board. -/
theorem tokens_add_lacks (g : Game n n) (p : Position n n) (d : Direction) :
    g.tokens p + ((List.finRange n).map (lacks p d)).sum = n * n := by
  classical
  have byRows : (cells n n).countP (¬ p ·) = ((List.finRange n).map (lacks p .row)).sum := by
    simp only [cells, List.countP_flatMap, Function.comp_def, List.countP_map]; rfl
  have either : ((List.finRange n).map (lacks p d)).sum = ((List.finRange n).map (lacks p .row)).sum := by
    cases d
    · rfl
    · have := sum_comm (fun i j => if ¬ p (j, i) then 1 else 0) (List.finRange n) (List.finRange n)
      simpa only [sum_ite, Nat.one_mul] using! this
  rw [either, ← byRows, ← length_cells, List.length_eq_countP_add_countP (p ·), Game.tokens_eq]
  simp

theorem tic_ended_iff : (tic n n).Ended p ↔ ∃ d i, lacks p d i = 0 := by
  have full (d i) : lacks p d i = 0 ↔ ∀ c ∈ (List.finRange n).map (d.cell i), p c := by simp [lacks, -Prod.forall]
  simp only [full, lines, List.mem_append, iff_true]
  constructor
  · rintro ⟨_, mem | mem, all⟩ <;> obtain ⟨i, _, rfl⟩ := List.mem_map.1 mem
    · exact ⟨.row, i, all⟩
    · exact ⟨.column, i, all⟩
  · rintro ⟨_ | _, i, all⟩
    · exact ⟨_, .inl (List.mem_map_of_mem (List.mem_finRange i)), all⟩
    · exact ⟨_, .inr (List.mem_map_of_mem (List.mem_finRange i)), all⟩

/-- A full board has a full row, so only a full line ends play. -/
theorem tic_terminal_iff (pos : 0 < n) : (tic n n).Terminal p ↔ ∃ d i, lacks p d i = 0 :=
  ⟨fun h => h.elim tic_ended_iff.1 fun full =>
    ⟨.row, ⟨0, pos⟩, Nat.eq_zero_of_not_pos fun h => (lacks_pos.1 h).elim fun _ empty => full ⟨_, empty⟩⟩,
   fun h => .inl (tic_ended_iff.2 h)⟩

theorem tic_open (pos : 0 < n) (h : ∀ d i, 0 < lacks p d i) : ¬ (tic n n).Terminal p :=
  fun terminal => let ⟨d, i, full⟩ := (tic_terminal_iff pos).1 terminal; Nat.ne_of_gt (h d i) full

theorem tic_completes {d i} (one : lacks p d i = 1) : ∃ c, ¬ p c ∧ (tic n n).Ended ((tic n n).play p c) := by
  obtain ⟨j, empty⟩ := lacks_pos.1 (show 0 < lacks p d i by omega)
  exact ⟨_, empty, tic_ended_iff.2 ⟨d, i, by simpa [one] using lacks_play empty d i⟩⟩

/-- If no line is full, now or after one move, then each line lacks two. -/
theorem two_le_lacks (now : ¬ (tic n n).Ended p) (next : ∀ c, ¬ p c → ¬ (tic n n).Ended ((tic n n).play p c))
    (d i) : 2 ≤ lacks p d i := by
  have : lacks p d i ≠ 0 := fun full => now (tic_ended_iff.2 ⟨d, i, full⟩)
  have : lacks p d i ≠ 1 := fun one => let ⟨c, empty, ended⟩ := tic_completes one; next c empty ended
  omega

/-- In a penult each line lacks at least two, and each empty cell is in a line that lacks exactly two. -/
theorem tic_penult_iff (pos : 0 < n) :
    (tic n n).Penult p ↔ (∀ d i, 2 ≤ lacks p d i) ∧ ∀ c, ¬ p c → ∃ d, lacks p d (d.line c) = 2 := by
  constructor
  · intro ⟨now, ults⟩
    have two := two_le_lacks (now ∘ .inl) fun c move => (ults c move).1 ∘ .inl
    refine ⟨two, fun c move => ?_⟩
    obtain ⟨_, e, reply, terminal⟩ := ults c move
    obtain ⟨d, i, full⟩ := (tic_terminal_iff pos).1 terminal
    have := two d i; have := lacks_play move d i; have := lacks_play reply d i
    exact ⟨d, by grind⟩
  · intro ⟨two, tight⟩
    refine ⟨tic_open pos fun d i => Nat.lt_of_succ_lt (two d i), fun c move => ⟨tic_open pos fun d i => ?_, ?_⟩⟩
    · have := two d i; have := lacks_play move d i; grind
    · obtain ⟨d, tight⟩ := tight c move
      have one : lacks ((tic n n).play p c) d (d.line c) = 1 := by simpa [tight] using lacks_play move d (d.line c)
      exact (tic_completes one).imp fun _ h => ⟨h.1, .inl h.2⟩

end Penult.Boards
