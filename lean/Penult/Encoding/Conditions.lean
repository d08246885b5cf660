module
public import Penult.Encoding.Grid

/-! Linear conditions. A negative weight on a token is a positive one on its absence, which leaves more room. -/
@[expose] public section
namespace Penult.Conditions
open Sat
variable {m n : Nat}

def atom (term : Cell m n × Int) : Atom m n × Bool := (.token term.1, 0 < term.2)

def literals (i : Inequality m n) : List (Literal (Atom m n)) := i.terms.map fun term => signed (atom term)

def room (i : Inequality m n) : Int := i.most - (i.terms.map (min ·.2 0)).sum

def inputs (terms : List (Cell m n × Int)) := terms.map fun term => (atom term, term.2.natAbs)

def inequality (i : Inequality m n) : Formula (Atom m n) :=
  let total : Nat := (i.terms.map (·.2.natAbs)).sum
  let unary := room i ≤ if ∀ term ∈ i.terms, term.2.natAbs ≤ 8 then 400 else 0
  provided (room i < total) <|
    if ∀ term ∈ i.terms, total - term.2.natAbs ≤ room i then implies (literals i) []
    else if room i < 0 then implies [] []
    else weighsAtMost (.ofList (inputs i.terms)) (room i).toNat unary

/-- A choice among several comes from "some pattern occurs", and none of them has any room. -/
def clauses : List (Inequality m n) → Formula (Atom m n)
  | [i] => inequality i
  | choice => provided (∀ i ∈ choice, room i ≤ 0 ∧ ∀ term ∈ i.terms, term.2 ≠ 0) <|
    choice.flatMap (anyGate <| literals ·) ++ implies [] (choice.map fun i => -anyOf (literals i))

abbrev Same (σ : Cell m n → Cell m n) (i j : Inequality m n) : Prop :=
  i.most = j.most ∧ j.terms.isPerm (i.terms.map fun (c, k) => (σ c, k))

abbrev KeptBy (conditions : List (List (Inequality m n))) (σ : Cell m n → Cell m n) : Prop :=
  ∀ choice ∈ conditions, conditions.any fun other =>
    other.all (fun j => choice.any (Same σ · j)) && choice.all fun i => other.any (Same σ i ·)

variable {p : Position m n} {v : Atom m n → Prop} {conditions : List (List (Inequality m n))}

theorem image {σ} (kept : KeptBy conditions σ) (h : Meets conditions p) : Meets conditions (p ∘ σ) := by
  intro choice mem
  have kept := kept choice mem
  simp only [List.any_eq_true, List.all_eq_true, Bool.and_eq_true, decide_eq_true_eq] at kept
  obtain ⟨other, known, inside, _⟩ := kept
  obtain ⟨j, hj, holds⟩ := h other known
  obtain ⟨i, hi, most, terms⟩ := inside j hj
  refine ⟨i, hi, most ▸ Int.le_trans (Int.le_of_eq ?_) holds⟩
  rw [List.sum_eq_foldr, List.sum_eq_foldr,
    ((List.isPerm_iff.1 terms).map _).foldr_eq' (fun _ _ _ _ _ => by omega), List.map_map]
  rfl

/-- The weight of the literals that hold. -/
noncomputable def load (v : Atom m n → Prop) (terms : List (Cell m n × Int)) : Nat :=
  (terms.map fun term => count v [atom term] * term.2.natAbs).sum

theorem count_eq_one {a : Atom m n × Bool} (holds : (signed a).Holds v) : count v [a] = 1 := by simp_all [count]

open Classical in
theorem load_eq (tokens : ∀ c, v (.token c) ↔ p c) (terms : List (Cell m n × Int)) :
    load v terms = (terms.map fun (c, k) => if p c then k else 0).sum - (terms.map (min ·.2 0)).sum := by
  induction terms with
  | nil => rfl
  | cons term terms ih =>
    simp only [load, List.map_cons, List.sum_cons, Int.natCast_add] at ih ⊢
    rw [ih]
    by_cases full : p term.1 <;> by_cases positive : 0 < term.2 <;> simp [count, atom, tokens, full, positive] <;> omega

theorem models_inequality {i : Inequality m n} (fits : load v i.terms ≤ room i) : Models v (inequality i) := by
  refine models_provided.2 fun binding => ?_
  split
  · refine models_implies.2 fun all => ?_
    have : (i.terms.map (·.2.natAbs)).sum ≤ load v i.terms := sum_le_sum _ fun term mem =>
      by simp [count_eq_one (List.forall_mem_map.1 all term mem)]
    omega
  split
  · omega
  refine models_weighsAtMost (Nat.le_trans (m := load v i.terms) (Nat.le_of_eq ?_) (by omega))
  rw [Tree.leaves_ofList, Sat.load, inputs, List.map_map]; rfl

theorem models_clauses (tokens : ∀ c, v (.token c) ↔ p c) (h : Meets conditions p) :
    Models v (conditions.flatMap clauses) := by
  refine models_flatMap.2 fun choice mem => ?_
  obtain ⟨i, hi, holds⟩ := h choice mem
  have fits : load v i.terms ≤ room i := load_eq tokens _ ▸ Int.sub_le_sub_right holds _
  fun_cases clauses choice
  · exact List.mem_singleton.1 hi ▸ models_inequality fits
  · simp only [models_provided, models_append, models_flatMap, models_anyGate, models_implies, exists_map, holds_neg,
      holds_anyOf, literals, implies_true, true_and]
    refine fun proper _ => ⟨i, hi, fun ⟨term, mem, holds⟩ => ?_⟩
    have zero : load v i.terms = 0 := by have := (proper i hi).1; omega
    have := Nat.mul_eq_zero.1 (List.sum_eq_zero_iff_forall_eq_nat.1 zero _ (List.mem_map_of_mem mem))
    have := (proper i hi).2 term mem
    have := count_eq_one holds
    omega

end Penult.Conditions
