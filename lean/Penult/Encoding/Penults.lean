module
public import Penult.Encoding.Conditions
public import Penult.Encoding.Roads
public import Penult.Encoding.Sets

/-! "Some position of the kind asked for has from `least` to `most` tokens": if one does, the formula has a model. -/
@[expose] public section
namespace Penult
open Sat
variable {m n : Nat}

namespace Rules

/-- Whether a full board has a road or a winning set. -/
def CanBeWon : Rules m n → Prop
  | .roads steps => HasRoads steps m n
  | .sets _ all => all ≠ []

instance : (r : Rules m n) → Decidable r.CanBeWon
  | .roads _ => decideRoad _
  | .sets _ all => inferInstanceAs (Decidable (all ≠ []))

/-- A game that cannot be won ends only when the board is full, so it has the one winning set of all cells. -/
def winnable (r : Rules m n) : Rules m n := if r.CanBeWon then r else .sets r.game.puts [cells m n]

theorem winnable_spec (r : Rules m n) (kind : Class) :
    r.winnable.CanBeWon ∧ ∀ p, kind.Holds r.game p → kind.Holds r.winnable.game p := by
  unfold winnable; split
  · exact ⟨‹_›, fun _ => id⟩
  · rename_i cannot
    have never (p) : ¬ r.game.Ended p := by
      cases r with
      | roads steps => exact fun ⟨a, b, sides, road⟩ => cannot ⟨a, b, sides, road.mono fun _ _ => trivial⟩
      | sets puts all => exact fun ⟨_, mem, _⟩ => cannot (List.ne_nil_of_mem mem)
    have same (p) : (setGame r.game.puts [cells m n]).Terminal p ↔ r.game.Terminal p :=
      ⟨fun h => .inr (h.elim (fun h ⟨c, move⟩ =>
          have ⟨_, mem, full⟩ := Sets.ended_iff.1 h
          full c (List.mem_singleton.1 mem ▸ mem_cells c) move) id),
        fun h => .inr (h.resolve_left (never p))⟩
    refine ⟨List.cons_ne_nil _ _, fun p h => ?_⟩
    show kind.Holds (setGame r.game.puts [cells m n]) p
    cases kind <;> simp only [Class.Holds, Game.Penult, Game.Ult, Game.Saturated, Game.Live, same] <;> exact h

def meaning : Rules m n → Position m n → Atom m n → Prop
  | .roads steps => Roads.meaning steps
  | .sets .. => Roads.meaning []

@[simp] theorem meaning_token {r : Rules m n} {p c} : r.meaning p (.token c) ↔ p c := by cases r <;> rfl

def clauses (kind : Class) : Rules m n → Formula (Atom m n)
  | .roads steps => Roads.clauses steps kind m n
  | .sets puts all => Sets.clauses puts all kind

def cut (kind : Class) : Rules m n → List (Cell m n) → Formula (Atom m n)
  | .roads steps, set => Roads.cut steps kind set
  | .sets .., _ => []

/-- What symmetry breaking compares, read from the image under `σ`, which takes the four sides to `sides`. -/
def word : Rules m n → (σ : Cell m n → Cell m n) → (sides : List Side) → List (Literal (Atom m n))
  | .roads steps, σ, sides => Roads.word steps σ sides
  | .sets puts _, σ, _ => (cells m n).map fun c => Sets.played puts (σ c)

theorem word_image {r : Rules m n} {σ p} (h : r.keptBy σ) :
    (r.word σ (Side.all.map (turn σ))).map (·.Holds (r.meaning p)) =
    (r.word id Side.all).map (·.Holds (r.meaning (p ∘ σ))) := by
  cases r with
  | roads steps => exact Roads.word_image (symmetry h).permutes (of_decide_eq_true (Bool.and_eq_true_iff.1 h).2)
  | sets puts all => cases puts <;> simp [word, Sets.played]

end Rules

structure Question (m n : Nat) where
  rules : Rules m n
  kind : Class := .penult
  full : List (Cell m n) := []
  empty : List (Cell m n) := []
  motions : List (Cell m n → Cell m n) := []
  conditions : List (List (Inequality m n)) := []

namespace Question
variable (q : Question m n)

structure Allows (p : Position m n) : Prop where
  full : ∀ c ∈ q.full, p c := by nofun
  empty : ∀ c ∈ q.empty, ¬ p c := by nofun
  symmetric : ∀ motion ∈ q.motions, Symmetric motion p := by nofun
  meets : Meets q.conditions p := by nofun

/-- The cells that `k` of the motions lead to. -/
def orbit (c : Cell m n) : Nat → List (Cell m n)
  | 0 => [c]
  | k + 1 => ((orbit c k).flatMap fun d => d :: q.motions.map (· d)).eraseDups

/-- The first of the cells that the motions make equal to `c`. Four motions reach them all. -/
def first (c : Cell m n) : Cell m n := let all := q.orbit c 4; (all.find? fun d => all.all (index d ≤ index ·)).getD c

def keptBy (σ : Cell m n → Cell m n) : Bool :=
  (∀ c ∈ q.full, σ c ∈ q.full) ∧ (∀ c ∈ q.empty, σ c ∈ q.empty) ∧
  (∀ motion ∈ q.motions, ∀ c, q.first (σ (motion c)) = q.first (σ c)) ∧ Conditions.KeptBy q.conditions σ

def restrictions : Formula (Atom m n) :=
  (cells m n).flatMap (fun c =>
    provided (c ∈ q.full) (implies [] [token c]) ++ provided (c ∈ q.empty) (implies [token c] [])) ++
  (cells m n).flatMap (fun c => provided (q.first c ≠ c) (defineOr (token c) [token (q.first c)])) ++
  q.conditions.flatMap Conditions.clauses

def formula (least most : Nat) (symmetryBreaking : Bool) (cuts : List (List (Cell m n))) : Formula (Atom m n) :=
  let r := q.rules.winnable
  let roads := r matches .roads _
  let candidates := if symmetryBreaking then Penult.motions m n ++ if roads then [] else lineSwaps m n else []
  r.clauses q.kind ++ q.restrictions ++
  cellsAtMost (cells m n) (if roads then byBlocks m n else byRows m n) true most ++
  cellsAtMost (cells m n) (byRows m n) false ((cells m n).length - least) ++
  (candidates.filter fun σ => q.keptBy σ && r.keptBy σ).flatMap
    (fun σ => lexAtMost (-.top) (r.word id Side.all) (r.word σ (Side.all.map (turn σ)))) ++
  cuts.flatMap (r.cut q.kind)

variable {q} {p : Position m n}

theorem Allows.first (h : q.Allows p) (c) : p (q.first c) ↔ p c := by
  have same (k) : ∀ d ∈ q.orbit c k, (p d ↔ p c) := by
    induction k with
    | zero => simp only [orbit, List.forall_mem_singleton]
    | succ k ih =>
      simp only [orbit, List.mem_eraseDups, List.forall_mem_flatMap, List.forall_mem_cons, List.forall_mem_map]
      exact fun d hd => ⟨ih d hd, fun motion mem => (h.symmetric motion mem d).trans (ih d hd)⟩
  simp only [Question.first]
  cases found : List.find? _ (q.orbit c 4) with
  | none => rfl
  | some d => exact same 4 d (List.mem_of_find?_eq_some found)

theorem Allows.image {σ} (h : q.Allows p) (kept : q.keptBy σ) : q.Allows (p ∘ σ) :=
  have ⟨full, empty, symmetric, conditions⟩ := of_decide_eq_true kept
  ⟨fun c mem => h.full _ (full c mem), fun c mem => h.empty _ (empty c mem),
    fun motion mem c =>
      (h.first _).symm.trans ((iff_of_eq (congrArg p (symmetric motion mem c))).trans (h.first (σ c))),
    Conditions.image conditions h.meets⟩

theorem Allows.models {v : Atom m n → Prop} (h : q.Allows p) (tokens : ∀ c, v (.token c) ↔ p c) :
    Models v q.restrictions := by
  refine models_append.2 ⟨?_, Conditions.models_clauses tokens h.meets⟩
  simpa [tokens, h.first, -Prod.forall] using fun c => ⟨h.full c, h.empty c⟩

theorem excluded {least most symmetryBreaking cuts}
    (refuted : ∀ v, ¬ Models v (q.formula least most symmetryBreaking cuts))
    (inClass : q.kind.Holds q.rules.game p) (allowed : q.Allows p) :
    q.rules.game.tokens p < least ∨ most < q.rules.game.tokens p := by
  refine Classical.byContradiction fun inRange => ?_
  obtain ⟨winnable, same⟩ := q.rules.winnable_spec q.kind
  unfold formula at refuted
  generalize q.rules.winnable = r at *
  obtain ⟨p', ⟨inClass, allowed, count⟩, leader⟩ := exists_leader r.meaning (r.word id Side.all)
    (Solution := fun p' => q.kind.Holds r.game p' ∧ q.Allows p' ∧ q.rules.game.tokens p' = q.rules.game.tokens p)
    ⟨same p inClass, allowed, rfl⟩
  classical
  have total := List.length_eq_countP_add_countP (l := cells m n) (p' ·)
  rw [Game.tokens_eq p'] at count
  refine refuted (r.meaning p') ?_
  simp only [models_append, models_flatMap, List.mem_filter, Bool.and_eq_true]
  refine ⟨⟨⟨⟨⟨?_, allowed.models fun _ => r.meaning_token⟩, models_cellsAtMost ?_⟩, models_cellsAtMost ?_⟩, ?_⟩, ?_⟩
  · cases r with
    | roads steps => exact Roads.models_clauses winnable inClass
    | sets puts all => exact Sets.models_clauses (fun _ => .rfl) winnable inClass
  · simp only [Rules.meaning_token, iff_true]; omega
  · simp only [Rules.meaning_token, Bool.false_eq_true, iff_false, decide_eq_true_eq] at total ⊢; omega
  · intro σ ⟨_, restrictions, rules⟩
    have symmetry := Rules.symmetry rules
    refine leader (p' ∘ σ) _ ⟨(symmetry.holds _).2 inClass, allowed.image restrictions, ?_⟩ (Rules.word_image rules)
    rw [symmetry.permutes.tokens, Game.tokens_eq p', count]
  · cases r with
    | roads steps => exact fun _ _ => Roads.models_cut
    | sets puts all => exact fun _ _ => models_nil

end Question
end Penult
