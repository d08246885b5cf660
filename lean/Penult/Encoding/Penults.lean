module
public import Penult.Encoding.Corners
public import Penult.Encoding.Question
public import Penult.Encoding.Sets

/-! "Some position of the kind asked for has from `least` to `most` tokens": if one does, the formula has a model. -/
@[expose] public section
namespace Penult
open Sat
variable {m n : Nat}

/-- Which of a question's formulas. -/
structure Subject (m n : Nat) where
  least : Nat
  most : Nat
  /-- Version 2: near and far are equal along the motions, and the first cell of an orbit counts for all of it. -/
  orbits : Bool := false
  /-- Version 2: the corner lemma and the gap lemma, with one forest of pointers for the near tokens. -/
  corners : Bool := false
  /-- How the tokens are counted, and how the empty cells are. -/
  tokens : Tree (Cell m n) := byRows m n
  gaps : Tree (Cell m n) := byRows m n
  /-- The permutations that break symmetry, each packed as for `permutation`. -/
  symmetries : List Nat := []

namespace Question
variable (q : Question m n) (subject : Subject m n)

def free : List (Cell m n) := (cells m n).filter (!q.hole ·)

def meaning : Position m n → Atom m n → Prop := Roads.meaning (if let .roads steps := q.rules then steps else [])

def roadClauses (steps : List (Int × Int)) : Formula (Atom m n) :=
  provided ((∀ c, q.hole c = false) ∧ HasRoads steps m n) <| List.flatten [
    Roads.clauses steps q.kind (!subject.corners) m n,
    provided (subject.corners ∧ q.kind = .penult) (Roads.rooted steps m n ++ Side.all.flatMap (Roads.corners steps m n)),
    provided subject.orbits ((Penult.motions m n).flatMap fun σ =>
      provided (∀ c, q.first (σ c) = q.first c) (Roads.mirrored steps σ))]

def ruleClauses : Formula (Atom m n) :=
  match q.rules with
  | .roads steps => q.roadClauses subject steps
  | .quotas puts all =>
    provided (∀ quota ∈ all, quota.need ≤ quota.cells.length ∧ ∀ c ∈ quota.cells, q.hole c = false)
      (Sets.clauses puts (Sets.orFull all q.free q.kind) q.free q.kind)

/-- At most `most` cells hold a token, or if `value` is false, hold none. -/
def counter (tree : Tree (Cell m n)) (value : Bool) (most : Nat) : Formula (Atom m n) :=
  let tree := if subject.orbits ∧ ¬ q.motions.isEmpty
    then tree.graft fun c => .ofList (if q.first c = c then q.orbit c 4 else []) else tree
  let input (c) := if q.hole c then .const !value else .is (.token (if subject.orbits then q.first c else c)) value
  provided (most < m * n ∧ tree.leaves.isPerm (cells m n)) (atMost (tree.map input) most)

/-- What symmetry breaking compares, read from the image under `σ`, which takes the four sides to `sides`. -/
def word (σ : Cell m n → Cell m n) (sides : List Side) : List (Literal (Atom m n)) :=
  match q.rules with
  | .roads steps => Roads.word steps σ sides
  | .quotas puts _ => q.free.map fun c => Sets.played puts (σ c)

def breaking (σ : Cell m n → Cell m n) : Formula (Atom m n) :=
  provided (q.keptBy σ ∧ q.rules.keptBy σ) (lexAtMost (-.top) (q.word id Side.all) (q.word σ (Side.all.map (turn σ))))

def cut (set : List (Cell m n)) : Formula (Atom m n) := if let .roads steps := q.rules then Roads.cut steps q.kind set else []

def formula (cuts : List (List (Cell m n))) : Formula (Atom m n) := List.flatten [
  q.holes.flatMap fun c => implies [token c] [],
  q.ruleClauses subject, q.restrictions,
  q.counter subject subject.tokens true subject.most, q.counter subject subject.gaps false (m * n - subject.least),
  (subject.symmetries.map (permutation m n)).flatMap fun images => q.breaking (imageIn images),
  cuts.flatMap q.cut]

variable {q subject} {p : Position m n}

@[simp] theorem meaning_token {c} : q.meaning p (.token c) ↔ p c := .rfl

theorem models_ruleClauses (inClass : q.InClass p) (allowed : q.Allows p) : Models (q.meaning p) (q.ruleClauses subject) := by
  unfold InClass at inClass
  unfold ruleClauses meaning
  generalize q.rules = rules at inClass
  cases rules with
  | roads steps =>
    refine models_provided.2 fun ⟨whole, roads⟩ => ?_
    rw [blocked_eq whole] at inClass
    simp only [models_flatten, List.forall_mem_cons, models_provided, models_append, models_flatMap]
    refine ⟨Roads.models_clauses roads inClass,
      fun h => ⟨Roads.models_rooted, fun _ _ => Roads.models_corners roads (by rwa [h.2] at inClass)⟩,
      fun _ σ _ same => Roads.models_mirrored (funext fun c => propext ?_), nofun⟩
    rw [← allowed.first c, ← same c]; exact (allowed.first _).symm
  | quotas puts all =>
    refine models_provided.2 fun proper => ?_
    have free {c} : c ∈ q.free ↔ q.hole c = false := by simp [free]
    refine Sets.models_clauses (g := quotaGame puts all) (fun c mem => ?_) (fun quota mem c inside => ?_)
      (fun p' fewer => Sets.describes_orFull (fun quota mem => (proper quota mem).1) fun c move => ?_) inClass
    · simp [Game.blocked, free.1 mem]
    · unfold Sets.orFull at mem
      split at mem
      · rwa [List.mem_singleton.1 mem] at inside
      · exact free.2 ((proper quota mem).2 c inside)
    · have := fewer c move
      refine free.2 (Bool.eq_false_iff.2 fun hole => ?_)
      cases puts <;> simp [Game.IsMove, Game.blocked, Rules.game, hole] at this

open Classical in
theorem models_counter {tree value most} (allowed : q.Allows p) (few : (cells m n).countP (fun c => p c ↔ value = true) ≤ most) :
    Models (q.meaning p) (q.counter subject tree value most) := by
  refine models_provided.2 fun ⟨_, same⟩ => models_atMost (Nat.le_trans (Nat.le_of_eq ?_) few)
  rw [count, Tree.leaves_map, List.countP_map, (List.isPerm_iff.1 same).countP_eq]
  refine List.countP_congr fun c _ => ?_
  simp only [Function.comp, decide_eq_true_eq]
  split
  · simp [allowed.vacant c ‹_›]
  · split <;> simp [allowed.first]

theorem word_image {σ} (kept : q.rules.keptBy σ) :
    (q.word σ (Side.all.map (turn σ))).map (·.Holds (q.meaning p)) = (q.word id Side.all).map (·.Holds (q.meaning (p ∘ σ))) := by
  unfold word meaning
  generalize q.rules = rules at kept
  cases rules with
  | roads steps => exact Roads.word_image (of_decide_eq_true kept)
  | quotas puts all => simp [Sets.played]

theorem excludes {cuts} (refuted : ∀ v, ¬ Models v (q.formula subject cuts)) : q.Excludes subject.least subject.most := by
  refine fun p inClass allowed => Classical.byContradiction fun inRange => ?_
  obtain ⟨p', ⟨inClass, allowed, count⟩, leader⟩ := exists_leader q.meaning (q.word id Side.all)
    (Solution := fun p' => q.InClass p' ∧ q.Allows p' ∧ q.rules.game.tokens p' = q.rules.game.tokens p) ⟨inClass, allowed, rfl⟩
  refine refuted (q.meaning p') ?_
  classical
  have total := List.length_eq_countP_add_countP (l := cells m n) (p' ·)
  have counted := Game.tokens_eq (g := q.rules.game) p'
  rw [length_cells] at total
  simp only [formula, models_flatten, List.forall_mem_cons, models_flatMap]
  refine ⟨fun c mem => ?_, models_ruleClauses inClass allowed, allowed.models fun _ => .rfl, models_counter allowed ?_,
    models_counter allowed ?_, fun images _ => models_provided.2 fun ⟨kept, rules⟩ => ?_, fun _ _ => ?_, nofun⟩
  · simpa using allowed.vacant c (List.mem_filter.1 mem).2
  · simp only [iff_true]; omega
  · simp only [Bool.false_eq_true, iff_false, decide_eq_true_eq] at total ⊢; omega
  · have symmetry := Rules.symmetry rules
    exact leader (p' ∘ imageIn images) _ ⟨inClass.image kept symmetry, allowed.image kept, symmetry.permutes.tokens.trans count⟩
      (word_image rules)
  · unfold cut meaning
    cases q.rules with
    | roads steps => exact Roads.models_cut
    | quotas puts all => exact models_nil

end Question
end Penult
