module
public import Penult.Roads.Near

/-!
A chain from one side to a neighbouring side fences in the corner between them. This is the one place where the board is
used as a part of the plane.
-/
@[expose] public section
namespace Penult
variable {m n : Nat} {steps : List (Int × Int)} {s t : Side} {P : Position m n} {a b u f : Cell m n}

/-- The steps include the orthogonal ones, and none is longer than a king's. -/
abbrev Planar (steps : List (Int × Int)) : Prop :=
  (0, 1) ∈ steps ∧ (1, 0) ∈ steps ∧ ∀ step ∈ steps, step.1.natAbs ≤ 1 ∧ step.2.natAbs ≤ 1

/-- How far the cell is from the side. -/
def Side.depth : Side → Cell m n → Nat
  | top, c => c.1.val
  | bottom, c => m - 1 - c.1.val
  | left, c => c.2.val
  | right, c => n - 1 - c.2.val

/-- The two sides share a corner. -/
abbrev Side.Meets (s t : Side) : Prop := t ≠ s ∧ t ≠ s.opposite

theorem Side.Meets.symm (h : s.Meets t) : t.Meets s := by revert h; cases s <;> cases t <;> decide

theorem Side.has_iff : s.has a ↔ s.depth a = 0 := by
  cases s <;> simp only [has, depth, decide_eq_true_eq] <;> omega

theorem Side.depth_le (far : s.opposite.has a) : s.depth b ≤ s.depth a := by
  cases s <;> simp only [has, opposite, depth, decide_eq_true_eq] at far ⊢ <;> omega

theorem Planar.close (planar : Planar steps) (h : Adjacent steps a b) (s : Side) :
    s.depth a ≤ s.depth b + 1 ∧ s.depth b ≤ s.depth a + 1 := by
  obtain ⟨step, mem, h⟩ := h
  have := planar.2.2 step mem
  cases s <;> simp only [Side.depth] <;> omega

theorem Planar.adjacent (planar : Planar steps) (meet : s.Meets t) (along : t.depth a = t.depth b)
    (next : s.depth a + 1 = s.depth b ∨ s.depth b + 1 = s.depth a) : Adjacent steps a b := by
  obtain ⟨other, across⟩ := meet
  cases s <;> cases t <;> first | contradiction | simp only [Side.depth] at along next
  all_goals first | exact ⟨_, planar.1, by dsimp only; omega⟩ | exact ⟨_, planar.2.1, by dsimp only; omega⟩

theorem Side.Meets.cell_eq (meet : s.Meets t) (one : s.depth a = s.depth b) (two : t.depth a = t.depth b) : a = b := by
  obtain ⟨other, across⟩ := meet
  cases s <;> cases t <;> first | contradiction | simp only [Side.depth] at one two
  all_goals exact Prod.ext (Fin.ext (by omega)) (Fin.ext (by omega))

/--
In rows and columns: the region that lies between the first column and a chain from the first row to `(row, column)`. Off the
`Wall`, which holds the chain, its only other edge is under the part of that row which comes before that cell.
-/
structure Swept (Wall Inside : Nat → Nat → Prop) (row column : Nat) : Prop where
  across : ∀ r c, ¬ Wall r c → ¬ Wall r (c + 1) → (Inside r c ↔ Inside r (c + 1))
  down : ∀ r c, ¬ Wall r c → ¬ Wall (r + 1) c → ((Inside r c ↔ Inside (r + 1) c) ↔ ¬ (r = row ∧ c < column))
  first : ∀ r, ¬ Wall r 0 → (Inside r 0 ↔ r ≤ row)
  /-- Each of its points comes before a point of the wall in its row. -/
  before : ∀ r c, Inside r c → ∃ c', c < c' ∧ Wall r c'

section
variable {Wall Inside : Nat → Nat → Prop} {row column row' column' : Nat}

theorem Swept.start (wall : Wall 0 column) : Swept Wall (fun r c => r = 0 ∧ c < column) 0 column :=
  ⟨by grind, by grind, by grind, by grind⟩

/-- A step to another row flips the cells before the lower of its two ends. -/
theorem Swept.step (h : Swept Wall Inside row column) (wall : Wall row column) (wall' : Wall row' column')
    (rows : row ≤ row' + 1 ∧ row' ≤ row + 1) (columns : column ≤ column' + 1 ∧ column' ≤ column + 1) :
    Swept Wall (fun r c => Inside r c ↔ ¬ ((row < row' ∧ r = row' ∧ c < column') ∨ (row' < row ∧ r = row ∧ c < column)))
      row' column' := by
  have off {r c} (h : ¬ Wall r c) : ¬ (r = row ∧ c = column) ∧ ¬ (r = row' ∧ c = column') := by grind
  refine ⟨fun r c one two => ?_, fun r c one two => ?_, fun r one => ?_, fun r c => ?_⟩
  · have := h.across r c one two; have := off two; clear off; grind
  · have := h.down r c one two; have := off one; have := off two; clear off; grind (splits := 40)
  · have := h.first r one; have := off one; clear off; grind
  · have := h.before r c; clear off; grind

end

/-- The fence `P` parts `f` from the two far sides, except where a diagonal step passes between two of its cells. -/
structure Fence (steps : List (Int × Int)) (s t : Side) (P Inside : Position m n) (f : Cell m n) : Prop where
  inside : Inside f
  outside : ∀ c, ¬ P c → s.opposite.has c ∨ t.opposite.has c → ¬ Inside c
  crossing : ∀ x y, Adjacent steps x y → ¬ P x → ¬ P y → ¬ Inside x → Inside y →
    ∃ a b, a ≠ b ∧ ∀ c ∈ [a, b], P c ∧ Adjacent steps c x ∧ Adjacent steps c y

theorem exists_fence (planar : Planar steps) (meet : s.Meets t) (chain : Reach steps P (s.has ·) u) (last : P u)
    (onSide : t.has u ∧ t.has f) (before : s.depth f ≤ s.depth u) (off : ¬ P f) : ∃ Inside, Fence steps s t P Inside f := by
  let Wall (r c : Nat) := ∃ a, P a ∧ s.depth a = r ∧ t.depth a = c
  have wall {a} (h : P a) : Wall (s.depth a) (t.depth a) := ⟨a, h, rfl, rfl⟩
  have free {a} (h : ¬ P a) : ¬ Wall (s.depth a) (t.depth a) := fun ⟨_, on, one, two⟩ => h (meet.cell_eq one two ▸ on)
  obtain ⟨In, swept⟩ : ∃ In, Swept Wall In (s.depth u) (t.depth u) := by
    clear onSide before
    induction chain with
    | source side => exact ⟨_, Side.has_iff.1 side ▸ Swept.start (Side.has_iff.1 side ▸ wall last)⟩
    | step _ edge ih =>
      exact (ih edge.1).elim fun _ h => ⟨_, h.step (wall edge.1) (wall last) (planar.close edge.2 s) (planar.close edge.2 t)⟩
  simp only [Side.has_iff] at onSide
  have across {r c c'} (one : ¬ Wall r c) (two : ¬ Wall r c') (near : c ≤ c' + 1 ∧ c' ≤ c + 1) : In r c ↔ In r c' := by
    obtain rfl | rfl | rfl : c = c' ∨ c = c' + 1 ∨ c' = c + 1 := by omega
    · rfl
    · exact (swept.across _ _ two one).symm
    · exact swept.across _ _ one two
  have down {r r' c} (one : ¬ Wall r c) (two : ¬ Wall r' c) (near : r ≤ r' + 1 ∧ r' ≤ r + 1) : In r c ↔ In r' c := by
    obtain rfl | rfl | rfl : r = r' ∨ r = r' + 1 ∨ r' = r + 1 := by omega
    · rfl
    · exact ((swept.down _ _ two one).2 (by omega)).symm
    · exact (swept.down _ _ one two).2 (by omega)
  refine ⟨fun c => In (s.depth c) (t.depth c), ?_, fun c off side inside => ?_, fun x y step offX offY outside inside => ?_⟩
  · exact onSide.2 ▸ (swept.first _ (onSide.2 ▸ free off)).2 before
  · obtain side | side := side
    · have beyond (k) : ¬ Wall (s.depth c + 1) k := fun ⟨a, _, _, _⟩ => by have := Side.depth_le (b := a) side; omega
      exact (swept.before _ _ ((down (free off) (beyond _) (by omega)).1 inside)).elim fun _ h => beyond _ h.2
    · obtain ⟨_, later, a, _, _, _⟩ := swept.before _ _ inside
      have := Side.depth_le (b := a) side
      omega
  · -- If a corner of the step is off the fence, two orthogonal steps lead round by it.
    have corner {x y} (step : Adjacent steps x y) (offX : ¬ P x) (offY : ¬ P y)
        (differ : ¬ (In (s.depth x) (t.depth x) ↔ In (s.depth y) (t.depth y))) :
        ∃ a, (P a ∧ Adjacent steps a x ∧ Adjacent steps a y) ∧ s.depth a = s.depth x ∧ s.depth a ≠ s.depth y := by
      have ⟨rows, columns⟩ := And.intro (planar.close step s) (planar.close step t)
      obtain ⟨a, on, row, column⟩ : Wall (s.depth x) (t.depth y) := Classical.byContradiction fun off =>
        differ ((across (free offX) off columns).trans (down off (free offY) rows))
      have one : t.depth a ≠ t.depth x := fun same => offX (meet.cell_eq row same ▸ on)
      have two : s.depth a ≠ s.depth y := fun same => offY (meet.cell_eq same column ▸ on)
      exact ⟨a, ⟨on, planar.adjacent meet.symm row (by omega), planar.adjacent meet column (by omega)⟩, row, two⟩
    obtain ⟨a, one, row, -⟩ := corner step offX offY fun same => outside (same.2 inside)
    obtain ⟨b, two, -, other⟩ := corner step.symm offY offX fun same => outside (same.1 inside)
    exact ⟨a, b, fun same => other (same ▸ row), List.forall_mem_cons.2 ⟨one, List.forall_mem_singleton.2 ⟨two.1, two.2.symm⟩⟩⟩

end Penult
