module
public import Penult.Sweep.Stencil
public import Penult.Sweep.StripTall

/-! The conditions that a stencil can test, each in the words in which a theorem states it. -/
@[expose] public section
namespace Penult.Sweep
variable {m n w : Nat}

structure Local (P : ∀ m n, Position m n → Prop) where
  stencil : Stencil
  iff : ∀ m n p, stencil.Holds p ↔ P m n p

theorem Local.decides {P} (l : Local P) (w) (wide : 0 < w := by decide) : (l.stencil.machine w).Decides w (P w) :=
  (l.stencil.decides wide).congr (l.iff w)

theorem Local.decidesTall {P} (l : Local P) (w) (wide : 0 < w := by decide) :
    (l.stencil.transposed.machine w).DecidesTall w (P · w) :=
  (Stencil.decides _ wide).congr fun _ p => (l.stencil.holds_transposed p).trans (l.iff ..)

def Local.anything : Local fun _ _ _ => True := ⟨⟨[], fun _ => true⟩, fun _ _ _ => iff_true_intro fun _ => rfl⟩

/-! ## Windows -/

def Local.windows (h w : Nat) (Wanted : (Cell h w → Int) → Prop) [DecidablePred Wanted] (some : 0 < h ∧ 0 < w := by decide) :
    Local fun _ _ => EachWindow h w Wanted where
  stencil.offsets := (cells h w).map fun c => (c.1.val, c.2.val)
  stencil.test view :=
    (view ((h - 1 : Nat), (w - 1 : Nat))).isSome → Wanted fun c => if view (c.1.val, c.2.val) = .some true then 1 else 0
  iff m n p := by
    classical
    have seen (c : Cell h w) := List.mem_map_of_mem (f := fun c : Cell h w => ((c.1.val, c.2.val) : Offset)) (mem_cells c)
    have last := seen (⟨h - 1, by omega⟩, ⟨w - 1, by omega⟩)
    have fits (c : Cell m n) : (viewFrom p c ((h - 1 : Nat), (w - 1 : Nat))).isSome ↔ c.1 + h ≤ m ∧ c.2 + w ≤ n := by
      rw [viewFrom, Option.isSome_ite, exists_reaches]; omega
    have token (c : Cell m n) (d : Cell h w) : viewFrom p c (d.1.val, d.2.val) = .some true ↔ part h w c.1 c.2 p d :=
      viewFrom_token.trans (exists_congr fun e => and_comm.trans (and_congr_right' (by simp only [Reaches]; omega)))
    simp only [Stencil.Holds, Stencil.passes, decide_eq_true_eq, if_pos last, if_pos (seen _), fits, token]
    exact ⟨fun all top left down across => all (⟨top, by omega⟩, ⟨left, by omega⟩) ⟨down, across⟩,
      fun all c fits => all _ _ fits.1 fits.2⟩

/-! ## Neighbours -/

theorem countP_eq_cell (d : Cell m n) : (cells m n).countP (· = d) = 1 :=
  (List.countP_congr (by simp)).trans ((nodup_cells.count (a := d)).trans (if_pos (mem_cells d)))

theorem tokensIn_offsets {offsets : List Offset} (once : offsets.Nodup) (p : Position m n) (c) :
    tokensIn (fun d => ∃ s ∈ offsets, Reaches c s d) p = offsets.countP (viewFrom p c · = some true) := by
  classical
  induction offsets with
  | nil => simp [tokensIn]
  | cons s rest ih =>
    obtain ⟨new, once⟩ := List.nodup_cons.1 once
    have single : (cells m n).countP (fun d => Reaches c s d ∧ p d) = if viewFrom p c s = some true then 1 else 0 := by
      split <;> rename_i h <;> rw [viewFrom_token] at h
      · obtain ⟨d, reaches, token⟩ := h
        refine (List.countP_congr fun e _ => ?_).trans (countP_eq_cell d)
        simp only [decide_eq_true_eq]
        exact ⟨(·.1.unique reaches), (· ▸ ⟨reaches, token⟩)⟩
      · exact List.countP_eq_zero.2 fun d _ is => h ⟨d, of_decide_eq_true is⟩
    have apart (d) (one : Reaches c s d) : ¬ ∃ s ∈ rest, Reaches c s d := fun ⟨t, mem, other⟩ =>
      new ((Prod.ext (by omega) (by omega) : t = s) ▸ mem)
    simp only [List.countP_cons, decide_eq_true_eq, ← ih once, ← single, tokensIn, List.mem_cons, exists_eq_or_imp]
    clear single ih
    induction cells m n with
    | nil => rfl
    | cons d _ ih =>
      simp only [List.countP_cons, ih, decide_eq_true_eq]
      by_cases one : Reaches c s d
      · simp only [apart d one, or_false, false_and, if_false]; omega
      · simp only [one, false_or, false_and, if_false]; omega

theorem viewFrom_own {p : Position m n} {c} : viewFrom p c (0, 0) = some true ↔ p c :=
  have here : Reaches c (0, 0) c := ⟨rfl, rfl⟩
  viewFrom_token.trans ⟨fun ⟨_, reaches, token⟩ => here.unique reaches ▸ token, (⟨c, here, ·⟩)⟩

/-- A test of whether a cell has a token, and of the tokens in a region at fixed offsets from it. -/
def Local.counting (offsets : List Offset) (once : offsets.Nodup) (region : ∀ {m n}, Cell m n → Cell m n → Prop)
    (same : ∀ {m n} (c d : Cell m n), region c d ↔ ∃ s ∈ offsets, Reaches c s d)
    (Wanted : Prop → Nat → Prop) [∀ (token : Bool) k, Decidable (Wanted token k)] :
    Local fun _ _ p => ∀ c, Wanted (p c) (tokensIn (region c) p) where
  stencil.offsets := (0, 0) :: offsets
  stencil.test view := Wanted (view (0, 0) == some true) (offsets.countP (view · = some true))
  iff m n p := forall_congr' fun c => by
    have own : ((viewFrom p c (0, 0) == some true) = true) = p c := by rw [beq_iff_eq, viewFrom_own]
    rw [show region c = _ from funext fun d => propext (same c d), tokensIn_offsets once, ← own]
    simp only [Stencil.passes, decide_eq_true_eq, List.mem_cons_self, if_true]
    exact iff_of_eq (congrArg _ (List.countP_congr fun s mem => by simp only [List.mem_cons_of_mem _ mem, if_true]))

def bothWays (steps : List Offset) : List Offset := steps ++ steps.map fun s => (-s.1, -s.2)

theorem adjacent_iff_reaches {steps} (c d : Cell m n) : Adjacent steps c d ↔ ∃ s ∈ bothWays steps, Reaches c s d := by
  simp only [bothWays, List.mem_append, List.mem_map]
  constructor
  · rintro ⟨s, mem, forwards | backwards⟩
    · exact ⟨s, .inl mem, forwards⟩
    · exact ⟨_, .inr ⟨s, mem, rfl⟩, by simp only [Reaches]; omega⟩
  · rintro ⟨s, mem | ⟨s, mem, rfl⟩, reaches⟩
    · exact ⟨s, mem, .inl reaches⟩
    · exact ⟨s, mem, .inr (by simp only [Reaches] at reaches; omega)⟩

def Local.neighbours (steps : List Offset) (Wanted : Prop → Nat → Prop) [∀ (token : Bool) k, Decidable (Wanted token k)]
    (once : (bothWays steps).Nodup := by decide) : Local fun _ _ p => ∀ c, Wanted (p c) (tokensIn (Adjacent steps c) p) :=
  .counting _ once (Adjacent steps) adjacent_iff_reaches Wanted

def Local.neighbourhoods (steps : List Offset) (Wanted : Nat → Prop) [DecidablePred Wanted]
    (once : ((0, 0) :: bothWays steps).Nodup := by decide) :
    Local fun _ _ p => ∀ c, Wanted (tokensIn (fun d => d = c ∨ Adjacent steps c d) p) :=
  .counting _ once (fun c d => d = c ∨ Adjacent steps c d) (fun c d => by
    simp only [List.mem_cons, exists_eq_or_imp, adjacent_iff_reaches]
    exact or_congr_left ⟨(· ▸ ⟨rfl, rfl⟩), (·.unique ⟨rfl, rfl⟩)⟩) fun _ => Wanted

end Penult.Sweep
