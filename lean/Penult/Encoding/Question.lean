module
public import Penult.Encoding.Classes
public import Penult.Encoding.Conditions
public import Penult.Rules

/-! A question as data, the clauses of its restrictions, and how a theorem's own hypotheses lead to it. -/
@[expose] public section
namespace Penult
open Sat
variable {m n : Nat}

structure Question (m n : Nat) where
  rules : Rules m n
  kind : Class := .penult
  hole : Cell m n → Bool := fun _ => false
  full : List (Cell m n) := []
  empty : List (Cell m n) := []
  motions : List (Cell m n → Cell m n) := []
  conditions : List (Choice m n) := []
  bans : List (Ban m n) := []
  /-- The two ends of a range of scores. -/
  scores : List (Choice m n) := []

/-- For `bans`. Each numeral has a cell and then its neighbours, packed as for `cellsIn`. -/
def neighbourLists (m n : Nat) (all : List Nat) : List (Cell m n × List (Cell m n)) :=
  (all.map (cellsIn m n)).filterMap fun listed => listed.head?.map (·, listed.tail)

namespace Question
variable (q : Question m n)

def holes : List (Cell m n) := (cells m n).filter q.hole

def choices : List (Choice m n) := q.conditions ++ q.bans.map Ban.choice

def InClass (p : Position m n) : Prop := q.kind.Holds q.rules.game (q.rules.game.blocked (q.hole ·) p)

structure Allows (p : Position m n) : Prop where
  vacant : ∀ c, q.hole c → ¬ p c := by exact fun _ hole => Bool.noConfusion hole
  full : ∀ c ∈ q.full, p c := by nofun
  empty : ∀ c ∈ q.empty, ¬ p c := by nofun
  symmetric : ∀ motion ∈ q.motions, Symmetric motion p := by nofun
  meets : Meets q.choices p := by nofun
  scores : Meets q.scores p := by nofun

/-- No position that the question asks for has from `least` to `most` tokens. -/
def Excludes (least most : Nat) : Prop :=
  ∀ p, q.InClass p → q.Allows p → q.rules.game.tokens p < least ∨ most < q.rules.game.tokens p

/-- The cells that `k` of the motions lead to. -/
def orbit (c : Cell m n) : Nat → List (Cell m n)
  | 0 => [c]
  | k + 1 => ((orbit c k).flatMap fun d => d :: q.motions.map (· d)).eraseDups

/-- The first of the cells that the motions make equal to `c`. Four motions reach them all. -/
def first (c : Cell m n) : Cell m n :=
  if q.motions.isEmpty then c else let all := q.orbit c 4; (all.find? fun d => all.all (index d ≤ index ·)).getD c

def keptBy (σ : Cell m n → Cell m n) : Bool :=
  let kept (choices : List (Choice m n)) := follow choices (choices.map (·.map (·.image σ)))
  (∀ c, q.hole (σ c) = q.hole c) ∧ (∀ c ∈ q.full, σ c ∈ q.full) ∧ (∀ c ∈ q.empty, σ c ∈ q.empty) ∧
  (∀ motion ∈ q.motions, ∀ c, q.first (σ (motion c)) = q.first (σ c)) ∧ kept q.choices ∧ kept q.scores

def restrictions : Formula (Atom m n) := List.flatten [
  provided (q.full ++ q.empty ≠ []) ((cells m n).flatMap fun c =>
    provided (c ∈ q.full) (implies [] [token c]) ++ provided (c ∈ q.empty) (implies [token c] [])),
  (cells m n).flatMap fun c => provided (q.first c ≠ c ∧ ¬ q.hole c) (defineOr (token c) [token (q.first c)]),
  q.conditions.flatMap Conditions.clauses, q.bans.flatMap Ban.clauses, q.scores.flatMap Conditions.clauses]

variable {q} {p : Position m n}

theorem Allows.first (h : q.Allows p) (c) : p (q.first c) ↔ p c := by
  have same (k) : ∀ d ∈ q.orbit c k, (p d ↔ p c) := by
    induction k with
    | zero => simp only [orbit, List.forall_mem_singleton]
    | succ k ih =>
      simp only [orbit, List.mem_eraseDups, List.forall_mem_flatMap, List.forall_mem_cons, List.forall_mem_map]
      exact fun d hd => ⟨ih d hd, fun motion mem => (h.symmetric motion mem d).trans (ih d hd)⟩
  simp only [Question.first]
  split
  · rfl
  cases found : List.find? _ (q.orbit c 4) with
  | none => rfl
  | some d => exact same 4 d (List.mem_of_find?_eq_some found)

theorem Allows.image {σ} (h : q.Allows p) (kept : q.keptBy σ) : q.Allows (p ∘ σ) :=
  have ⟨holes, full, empty, symmetric, choices, scores⟩ := of_decide_eq_true kept
  ⟨fun c hole => h.vacant _ ((holes c).trans hole), fun c mem => h.full _ (full c mem), fun c mem => h.empty _ (empty c mem),
    fun motion mem c =>
      (h.first _).symm.trans ((iff_of_eq (congrArg p (symmetric motion mem c))).trans (h.first (σ c))),
    meets_image.1 (h.meets.follow choices), meets_image.1 (h.scores.follow scores)⟩

theorem InClass.image {σ} (h : q.InClass p) (kept : q.keptBy σ) (symmetry : q.rules.game.Symmetry σ) : q.InClass (p ∘ σ) := by
  have same : q.rules.game.blocked (q.hole ·) (p ∘ σ) = q.rules.game.blocked (q.hole ·) p ∘ σ := by
    funext c; simp only [Game.blocked, Function.comp, (of_decide_eq_true kept).1 c]
  exact show q.kind.Holds _ _ from same ▸ (symmetry.holds _).2 h

theorem Allows.models {v : Atom m n → Prop} (h : q.Allows p) (tokens : ∀ c, v (.token c) ↔ p c) :
    Models v q.restrictions := by
  obtain ⟨conditions, bans⟩ := meets_append.1 h.meets
  simp only [restrictions, models_flatten, List.forall_mem_cons]
  refine ⟨models_provided.2 fun _ => ?_, ?_, Conditions.models_clauses tokens conditions,
    models_flatMap.2 fun b mem => b.models_clauses tokens (bans _ (List.mem_map_of_mem mem)),
    Conditions.models_clauses tokens h.scores, nofun⟩
  · simpa [tokens, -Prod.forall] using fun c => ⟨h.full c, h.empty c⟩
  · simp [tokens, h.first]

/-! ## From a theorem's hypotheses -/

theorem blocked_eq {g : Game m n} (whole : ∀ c, q.hole c = false) : g.blocked (q.hole ·) p = p := by
  funext c; simp [Game.blocked, whole c]

theorem inClass_of_blocked {g} (same : g = q.rules.game) (h : q.kind.Holds g (g.blocked (q.hole ·) p)) : q.InClass p := by
  subst same; exact h

theorem inClass_of {g} (same : g = q.rules.game) (h : q.kind.Holds g p) (whole : ∀ c, q.hole c = false := by exact fun _ => rfl) :
    q.InClass p :=
  inClass_of_blocked same ((blocked_eq whole).symm ▸ h)

/-- The inequalities of the rule `P` imply the `wanted` ones, on a board whose holes are empty. -/
abbrev Follows (q : Question m n) (P : Position m n → Prop) [a : Linear P] (wanted : List (Choice m n)) : Prop :=
  follow (a.choices.map (·.map (·.without q.holes))) wanted

theorem Follows.meets {P wanted} [Linear P] (follows : q.Follows P wanted) (h : P p)
    (vacant : ∀ c, q.hole c → ¬ p c := by exact fun _ hole => Bool.noConfusion hole) : Meets wanted p :=
  Linear.meets P follows (fun c mem => vacant c (List.mem_filter.1 mem).2) h

theorem Allows.tokens_le (h : q.Allows p) {count} (free : (cells m n).countP (!q.hole ·) = count) :
    q.rules.game.tokens p ≤ count :=
  free ▸ List.countP_mono_left fun c _ token => by simpa using mt (h.vacant c) (by simpa using token)

/-! ## Scores -/

/-- The question, with the sum of the terms from `least` to `most`. -/
def scoring (q : Question m n) (terms : Terms m n) (least most : Int) : Question m n :=
  { q with scores := [[⟨scaled (-1) terms, -least⟩], [⟨terms, most⟩]] }

theorem Excludes.scored {terms least most from_ to} (h : (q.scoring terms least most).Excludes from_ to) (inClass : q.InClass p)
    (allowed : q.Allows p) :
    (q.rules.game.tokens p < from_ ∨ to < q.rules.game.tokens p) ∨ valueOf terms p < least ∨ most < valueOf terms p :=
  Classical.or_iff_not_imp_right.2 fun within =>
    h p inClass ⟨allowed.vacant, allowed.full, allowed.empty, allowed.symmetric, allowed.meets,
      by simp [scoring, Meets, Inequality.Holds]; omega⟩

/-- Off the holes the score is the sum of the terms and a constant, and that sum lies from `least` to `most`. -/
abbrev Scores (q : Question m n) (score : Position m n → Int) [a : Affine score] (terms : Terms m n) (constant least most : Int) :
    Prop :=
  (Inequality.without q.holes ⟨a.terms, 0⟩).implies ⟨terms, 0⟩ ∧ a.constant = constant ∧
  least = -Inequality.room ⟨terms, 0⟩ ∧ most = least + Inequality.range ⟨terms, 0⟩

theorem Scores.eq {score terms constant least most} [a : Affine score] (h : q.Scores score terms constant least most)
    (allowed : q.Allows p) : score p = valueOf terms p + constant ∧ least ≤ valueOf terms p ∧ valueOf terms p ≤ most := by
  obtain ⟨same, rest⟩ := h
  simp only [Inequality.implies, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at same
  have zero := valueOf_eq_zero (p := p) same.2
  rw [valueOf_append, valueOf_scaled, valueOf_without (holes := q.holes) fun c mem => allowed.vacant c (List.mem_filter.1 mem).2] at zero
  have bounds := Inequality.bounds ⟨terms, 0⟩ p
  dsimp only at zero bounds
  rw [a.eq]; omega

end Question
end Penult
