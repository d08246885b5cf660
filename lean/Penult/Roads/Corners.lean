module
public import Penult.Roads.Fence

/-!
The corner lemma and the gap lemma. The cells `f` and `u` follow each other along the side `t`, going away from the side `s`.
A chain from `s` to `u` fences in `f`. If `f` is empty, its road of two must cross that fence.
-/
@[expose] public section
namespace Penult
variable {m n : Nat} {steps : List (Int × Int)} {s t w : Side} {p P Inside : Position m n} {c e u f : Cell m n}

abbrev Follows (s t : Side) (f u : Cell m n) : Prop := s.Meets t ∧ (t.has u ∧ t.has f) ∧ s.depth f + 1 = s.depth u

theorem Near.far (h : Near steps p s c) : Far steps p s c := h.map id (fun _ _ => id) fun _ => .inl

/-- A fence with one empty cell at most, none of whose cells is near the far side `w`. -/
structure Barrier (steps : List (Int × Int)) (s t w : Side) (p P Inside : Position m n) (e f : Cell m n) : Prop
    extends Fence steps s t P Inside f where
  side : w = s.opposite ∨ w = t.opposite
  gap : ∀ a, P a → p a ∨ a = e
  away : ∀ a, P a → ¬ Near steps p w a

namespace Barrier
variable (h : Barrier steps s t w p P Inside e f)
include h

theorem token {x y} (step : Adjacent steps x y) (offX : ¬ P x) (offY : ¬ P y) (outside : ¬ Inside x) (inside : Inside y) :
    ∃ a, p a ∧ P a ∧ Adjacent steps a x ∧ Adjacent steps a y := by
  obtain ⟨a, b, differ, both⟩ := h.crossing x y step offX offY outside inside
  simp only [List.forall_mem_cons] at both
  obtain token | rfl := h.gap a both.1.1
  · exact ⟨a, token, both.1⟩
  · exact ⟨b, (h.gap b both.2.1.1).resolve_right differ.symm, both.2.1⟩

theorem of_side (off : ¬ P c) (on : w.has c) : ¬ Inside c := h.outside c off (by obtain rfl | rfl := h.side <;> simp [on])

/-- A chain of tokens from `w` cannot cross it. -/
theorem of_near (near : Near steps p w c) : ¬ Inside c := by
  induction near with
  | source on => exact h.of_side (h.away _ · (.source on)) on
  | step near edge ih =>
    intro inside
    obtain ⟨a, _, on, step, _⟩ := h.token edge.2 (h.away _ · near) (h.away _ · (near.step edge)) ih inside
    exact h.away a on (near.step ⟨edge.1, step.symm⟩)

/-- A chain with an empty cell can cross it only at a token that is not near the side opposite `w`. `R` holds of those. -/
theorem of_far {R} (calm : Calm steps p) (tokens : ∀ a, P a → p a → Near steps p w.opposite a ∨ Reach steps p R a)
    (far : Far steps p w c) (off : ¬ P c) (inside : Inside c) : Reach steps p R c := by
  induction far with
  | source reason =>
    obtain on | ⟨d, step, near⟩ := reason
    · exact (h.of_side off on inside).elim
    obtain ⟨a, token, on, toD, toC⟩ := h.token step.symm (h.away _ · near) off (h.of_near near) inside
    exact ((tokens a on token).resolve_left fun other => calm w d near (other.step ⟨token, toD⟩)).step ⟨token, toC⟩
  | @step x y far edge ih =>
    have notNear (near : Near steps p w.opposite x) : False := calm.not_far edge.1 near (by rwa [Side.opposite_opposite])
    by_cases onX : P x
    · exact ((tokens x onX edge.1).resolve_left notNear).step edge
    by_cases insideX : Inside x
    · exact (ih onX insideX).step edge
    obtain ⟨a, token, on, toX, toY⟩ := h.token edge.2 onX off insideX inside
    exact ((tokens a on token).resolve_left fun near => notNear (near.step ⟨token, toX⟩)).step ⟨token, toY⟩

end Barrier

variable (planar : Planar steps) (roads : HasRoads steps m n) (penult : (roadGame steps m n).Penult p) (follows : Follows s t f u)
include planar roads penult follows

/-- The corner lemma: a chain of tokens fences in no empty cell. -/
theorem corner_lemma (token : p u) (near : Near steps p s u) : p f ∧ Near steps p s f := by
  obtain ⟨meet, onSide, next⟩ := follows
  have calm := calm_of_penult penult
  have step : Adjacent steps u f := planar.adjacent meet (by simp only [Side.has_iff] at onSide; omega) (.inr next)
  refine ⟨Classical.byContradiction fun empty => ?_, near.step ⟨token, step⟩⟩
  let P (a) := p a ∧ Near steps p s a ∧ Near steps p t a
  have chain {c} (near : Near steps p s c) (token : p c) (other : Near steps p t c) : Reach steps P (s.has ·) c := by
    induction near with
    | source side => exact .source side
    | step near edge ih =>
      have other := other.step ⟨token, edge.2.symm⟩
      exact (ih edge.1 other).step ⟨⟨edge.1, near, other⟩, edge.2⟩
  obtain ⟨Inside, fence⟩ := exists_fence planar meet (chain near token (.source onSide.1)) ⟨token, near, .source onSide.1⟩
    onSide (by omega) (empty ·.1)
  have unreached {w} (side : w = s.opposite ∨ w = t.opposite) (far : Far steps p w f) : False := by
    have opposite (a) (on : P a) : Near steps p w.opposite a := by obtain rfl | rfl := side <;> simp [on.2.1, on.2.2]
    have barrier : Barrier steps s t w p P Inside f f :=
      ⟨fence, side, fun _ on => .inl on.1, fun a on near => calm w a near (opposite a on)⟩
    have never {c} (h : Reach steps p (fun _ => False) c) : False := by induction h <;> assumption
    exact never (barrier.of_far calm (fun a on _ => .inl (opposite a on)) far (empty ·.1) fence.inside)
  obtain ⟨w, near, far⟩ := tight_of_penult roads penult empty
  obtain side | side : (w = s.opposite ∨ w = t.opposite) ∨ (w.opposite = s.opposite ∨ w.opposite = t.opposite) := by
    revert meet; cases s <;> cases t <;> cases w <;> decide
  · exact unreached side near.far
  · exact unreached side far

/-- The gap lemma: a chain with one empty cell fences in only empty cells that are near. -/
theorem gap_lemma (reached : Near steps p s u ∨ (p u ∧ Far steps p s u)) (empty : ¬ p f) : Near steps p s f := by
  obtain ⟨meet, onSide, next⟩ := follows
  have calm := calm_of_penult penult
  refine Classical.byContradiction fun notNear => ?_
  -- Up to its empty cell `e` the chain is near `s`, and from there on it is near `t`.
  let P (e a) := (p a ∧ Near steps p s a ∧ Far steps p t a) ∨
    (Near steps p t a ∧ ((a = e ∧ Near steps p s a) ∨ (p a ∧ Far steps p s a)))
  have first {c} (e) (near : Near steps p s c) (other : Near steps p t c ∨ (p c ∧ Far steps p t c)) :
      Reach steps (P e) (s.has ·) c := by
    induction near with
    | source side => exact .source side
    | @step a b near edge ih =>
      have far : Far steps p t a := other.elim (fun h => .source (.inr ⟨b, edge.2, h⟩)) fun h => h.2.step ⟨h.1, edge.2.symm⟩
      exact (ih (.inr ⟨edge.1, far⟩)).step ⟨.inl ⟨edge.1, near, far⟩, edge.2⟩
  have second {c} (far : Far steps p s c) (token : p c) (other : Near steps p t c) : ∃ e, Reach steps (P e) (s.has ·) c := by
    induction far with
    | source reason =>
      obtain side | ⟨e, step, near⟩ := reason
      · exact ⟨u, .source side⟩
      have other := other.step ⟨token, step⟩
      exact ⟨e, (first e near (.inl other)).step ⟨.inr ⟨other, .inl ⟨rfl, near⟩⟩, step.symm⟩⟩
    | step far edge ih =>
      have other := other.step ⟨token, edge.2.symm⟩
      exact (ih edge.1 other).imp fun _ chain => chain.step ⟨.inr ⟨other, .inr ⟨edge.1, far⟩⟩, edge.2⟩
  have onT : Near steps p t u := .source onSide.1
  obtain ⟨e, chain, last⟩ : ∃ e, Reach steps (P e) (s.has ·) u ∧ P e u :=
    reached.elim (fun near => ⟨u, first u near (.inl onT), .inr ⟨onT, .inl ⟨rfl, near⟩⟩⟩)
      fun h => (second h.2 h.1 onT).imp fun _ chain => ⟨chain, .inr ⟨onT, .inr h⟩⟩
  have off : ¬ P e f := by simp [P, empty, notNear]
  obtain ⟨Inside, fence⟩ := exists_fence planar meet chain last onSide (by omega) off
  have barrier {w} (side : w = s.opposite ∨ w = t.opposite) : Barrier steps s t w p (P e) Inside e f := by
    refine ⟨fence, side, fun a on => by grind, fun a on near => ?_⟩
    have : Near steps p w.opposite a ∨ (p a ∧ Far steps p w.opposite a) := by
      obtain rfl | rfl := side <;> rw [Side.opposite_opposite] <;> grind
    exact this.elim (calm w a near) fun h => calm.not_far h.1 near h.2
  obtain ⟨w, near, far⟩ := tight_of_penult roads penult empty
  obtain side | rfl | rfl : (w = s.opposite ∨ w = t.opposite) ∨ w = s ∨ w = t := by
    revert meet; cases s <;> cases t <;> cases w <;> decide
  · exact (barrier side).of_near near fence.inside
  · exact notNear near
  · refine notNear ((barrier (.inr rfl)).of_far calm (fun a on _ => ?_) far off fence.inside)
    rw [Side.opposite_opposite]
    exact on.elim (.inr ·.2.1) (.inl ·.1)

end Penult
