module

/-! Chains in any graph, and pointers that lead back along them. -/
@[expose] public section
namespace Penult
variable {α : Type} {Edge Edge' : α → α → Prop} {Source Source' : α → Prop} {a b : α}

/-- Edges lead from a source to the vertex. -/
inductive Chain (Edge : α → α → Prop) (Source : α → Prop) : α → Prop
  | source {a : α} : Source a → Chain Edge Source a
  | step {a b : α} : Chain Edge Source a → Edge a b → Chain Edge Source b

theorem Chain.map (f : α → α) (edges : ∀ a b, Edge a b → Edge' (f a) (f b)) (sources : ∀ a, Source a → Source' (f a))
    (h : Chain Edge Source a) : Chain Edge' Source' (f a) := by
  induction h with
  | source h => exact source (sources _ h)
  | step _ edge ih => exact ih.step (edges _ _ edge)

theorem chain_iff : Chain Edge Source b ↔ Source b ∨ ∃ a, Chain Edge Source a ∧ Edge a b :=
  ⟨fun | .source h => .inl h | .step h e => .inr ⟨_, h, e⟩, fun h => h.elim .source fun ⟨_, h, e⟩ => h.step e⟩

/-- A chain to a vertex of a set began in the set, or entered it. -/
theorem Chain.enters {Inside : α → Prop} (h : Chain Edge Source b) (inside : Inside b) :
    ∃ c, Inside c ∧ (Source c ∨ ∃ a, ¬ Inside a ∧ Chain Edge Source a ∧ Edge a c) := by
  induction h with
  | source h => exact ⟨_, inside, .inl h⟩
  | step h edge ih => exact Classical.byCases ih fun outside => ⟨_, inside, .inr ⟨_, outside, h, edge⟩⟩

/-- A chain of at most so many edges. -/
def Within (Edge : α → α → Prop) (Source : α → Prop) : Nat → α → Prop
  | 0, b => Source b
  | k + 1, b => Within Edge Source k b ∨ ∃ a, Within Edge Source k a ∧ Edge a b

theorem Within.mono {j k} (h : Within Edge Source j a) (le : j ≤ k) : Within Edge Source k a := by
  induction le with
  | refl => exact h
  | step _ ih => exact .inl ih

theorem Within.chain {k} (h : Within Edge Source k a) : Chain Edge Source a := by
  induction k generalizing a with
  | zero => exact .source h
  | succ k ih => exact h.elim ih fun ⟨_, h, edge⟩ => (ih h).step edge

/-- An edge leads from `a` to `b`, and `a` is nearer to a source. -/
def Points (Edge : α → α → Prop) (Source : α → Prop) (b a : α) : Prop :=
  Edge a b ∧ ∃ k, Within Edge Source k a ∧ ¬ Within Edge Source k b

theorem Points.chain (h : Points Edge Source b a) : Chain Edge Source a := h.2.elim fun _ h => h.1.chain

theorem Points.asymm : Points Edge Source b a → ¬ Points Edge Source a b :=
  fun ⟨_, j, ja, jb⟩ ⟨_, k, kb, ka⟩ => (Nat.le_total j k).elim (ka ∘ ja.mono) (jb ∘ kb.mono)

/-- Pointers lead from each vertex that is reached all the way to a source. -/
theorem Chain.pointers (h : Chain Edge Source b) : Chain (fun a b => Points Edge Source b a) Source b := by
  obtain ⟨k, within⟩ : ∃ k, Within Edge Source k b := by
    induction h with
    | source h => exact ⟨0, h⟩
    | step _ edge ih => exact ih.elim fun k h => ⟨k + 1, .inr ⟨_, h, edge⟩⟩
  clear h
  induction k generalizing b with
  | zero => exact source within
  | succ k ih =>
    refine Classical.byCases ih fun further => ?_
    obtain ⟨a, near, edge⟩ := within.resolve_left further
    exact (ih near).step ⟨edge, k, near, further⟩

/-- The edges that Kruskal's algorithm keeps if it takes them in descending order of rank. -/
def Kept (Edge : α → α → Prop) (rank : α → α → Nat) (a b : α) : Prop :=
  Edge a b ∧ ¬ Chain (fun c d => Edge c d ∧ rank a b < rank c d) (· = a) b

/-- An edge that is not kept has a detour of edges with greater ranks, and ranks are bounded. -/
theorem Chain.kept {rank : α → α → Nat} {bound} (bounded : ∀ a b, rank a b ≤ bound) (h : Chain Edge Source b) :
    Chain (Kept Edge rank) Source b := by
  have cross (a b) (edge : Edge a b) (from_ : Chain (Kept Edge rank) Source a) : Chain (Kept Edge rank) Source b := by
    induction e : bound - rank a b using Nat.strongRecOn generalizing a b with
    | _ k ih =>
      refine Classical.byCases (fun detour => ?_) fun none => from_.step ⟨edge, none⟩
      suffices ∀ x, Chain (fun c d => Edge c d ∧ rank a b < rank c d) (· = a) x → Chain (Kept Edge rank) Source x from
        this b detour
      intro x detour
      induction detour with
      | source same => exact same ▸ from_
      | @step c d _ later sofar => exact ih _ (by have := bounded c d; omega) c d later.1 sofar rfl
  induction h with
  | source h => exact source h
  | step _ edge ih => exact cross _ _ edge ih

end Penult
