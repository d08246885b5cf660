module
public import Penult.Window

/-!
A Tak penult has a token for every three inner cells. Charge an inner cell to a neighbouring token that is joined to the
border, and not by way of that cell. The only inner cells without one are tokens cut off from the border, which are charged to
themselves. A token that is joined to the border has a direction in which it is not charged: off the board, or along its chain.
-/
@[expose] public section
namespace Penult.Counting
variable {m n : Nat} {p : Position m n}

def Charged (p : Position m n) (c d : Cell m n) : Prop :=
  (Linked p d ∧ Adjacent takSteps c d ∧ ¬ Links p d c) ∨ (p d ∧ ¬ Linked p d ∧ c = d)

theorem onRim_iff {c : Cell m n} : onRim c ↔ c.1.val = 0 ∨ c.1.val = m - 1 ∨ c.2.val = 0 ∨ c.2.val = n - 1 := by
  simp only [onRim, Side.all, List.any_cons, List.any_nil, Side.has, Bool.or_false, Bool.or_eq_true, decide_eq_true_eq]

theorem cross (penult : (tak m n).Penult p) (c : Cell m n) (row : 0 < c.1.val ∧ c.1.val < m - 1)
    (column : 0 < c.2.val ∧ c.2.val < n - 1) : p c ∨ ∃ d, Adjacent takSteps c d ∧ p d :=
  Classical.or_iff_not_imp_left.2 fun empty =>
    let ⟨d, linked, step⟩ := (allowed_of_penult penult).linked (by rw [onRim_iff]; omega) empty
    ⟨d, step, (linked_iff.1 linked).1⟩

theorem exists_charged (allowed : Allowed p) {c} (inner : ¬ onRim c) : ∃ d, Charged p c d := by
  by_cases token : p c
  · refine Classical.byCases (fun linked : Linked p c => ?_) fun loose => ⟨c, .inr ⟨token, loose, rfl⟩⟩
    obtain ⟨d, links⟩ := exists_link linked inner
    exact ⟨d, .inl ⟨links.chain, links.1.2.2.symm, links.asymm⟩⟩
  · obtain ⟨d, linked, step⟩ := allowed.linked inner token
    exact ⟨d, .inl ⟨linked, step, (token ·.1.1)⟩⟩

/-- The inner cells have a board of their own. -/
def inside (c : Cell (m - 2) (n - 2)) : Cell m n := (⟨c.1 + 1, by omega⟩, ⟨c.2 + 1, by omega⟩)

open Classical in
theorem charged_le (d : Cell m n) :
    (cells (m - 2) (n - 2)).countP (fun c => Charged p (inside c) d) ≤ if p d then 3 else 0 := by
  split
  case isFalse empty =>
    simpa using fun _ _ (h : Charged ..) => empty (h.elim (linked_iff.1 ·.1 |>.1) (·.1))
  have among (places : List (Nat × Nat)) (all : ∀ c, Charged p (inside c) d → (c.1.val + 1, c.2.val + 1) ∈ places) :=
    countP_le_length_of_shift 1 1 (fun c => Charged p (inside c) d) places (by simpa using all)
  by_cases linked : Linked p d
  case neg =>
    refine Nat.le_trans (among [(d.1, d.2)] fun c h => ?_) (by simp)
    exact (h.resolve_left (linked ·.1)).2.2 ▸ .head _
  have step {c} (h : Charged p c d) := h.resolve_right (·.2.1 linked)
  let next := [(d.1.val - 1, d.2.val), (d.1.val + 1, d.2.val), (d.1.val, d.2.val - 1), (d.1.val, d.2.val + 1)]
  have mem_next {c} (h : Adjacent takSteps c d) : (c.1.val, c.2.val) ∈ next := by
    have := adjacent_tak.1 h
    simp only [next, List.mem_cons, Prod.mk.injEq]; omega
  obtain ⟨spare, mem, free⟩ : ∃ spare ∈ next, ∀ c, Charged p (inside c) d → (c.1.val + 1, c.2.val + 1) ≠ spare := by
    by_cases rim : onRim d
    · obtain h | h | h | h := onRim_iff.1 rim
      · exact ⟨(d.1 - 1, d.2), by simp [next], fun c _ => by simp; omega⟩
      · exact ⟨(d.1 + 1, d.2), by simp [next], fun c _ => by simp; omega⟩
      · exact ⟨(d.1, d.2 - 1), by simp [next], fun c _ => by simp; omega⟩
      · exact ⟨(d.1, d.2 + 1), by simp [next], fun c _ => by simp; omega⟩
    · obtain ⟨parent, links⟩ := exists_link linked rim
      refine ⟨_, mem_next links.1.2.2, fun c h same => (step h).2.2 ?_⟩
      rwa [show inside c = parent by simpa [inside, Prod.ext_iff, Fin.ext_iff] using same]
  refine Nat.le_trans (among (next.erase spare) fun c h => ?_) (by rw [List.length_erase_of_mem mem]; exact Nat.le_refl _)
  exact (List.mem_erase_of_ne (free c h)).2 (mem_next (step h).2.1)

theorem inner_le (penult : (tak m n).Penult p) : (m - 2) * (n - 2) ≤ 3 * (tak m n).tokens p := by
  classical
  have each (c : Cell (m - 2) (n - 2)) : 1 ≤ ((cells m n).map fun d => if Charged p (inside c) d then 1 else 0).sum := by
    obtain ⟨d, h⟩ := exists_charged (allowed_of_penult penult) (c := inside c) (by simp only [onRim_iff, inside]; omega)
    rw [sum_ite, Nat.one_mul]
    exact List.countP_pos_iff.2 ⟨d, mem_cells d, decide_eq_true h⟩
  have all := sum_le_sum (cells (m - 2) (n - 2)) fun c _ => each c
  rw [sum_const, length_cells, Nat.mul_one, sum_comm] at all
  rw [Game.tokens, ← sum_ite]
  exact Nat.le_trans all (sum_le_sum _ fun d _ => by rw [sum_ite, Nat.one_mul]; exact charged_le d)

/-- The border has fewer than `4 * n` cells. -/
theorem square_le {p : Position n n} (penult : (tak n n).Penult p) : n ^ 2 ≤ 3 * (tak n n).tokens p + 4 * n := by
  have := inner_le penult
  obtain _ | _ | k := n <;> simp at this ⊢ <;> grind

end Penult.Counting
