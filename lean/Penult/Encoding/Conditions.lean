module
public import Penult.Encoding.Grid
public import Penult.Linear

/-! Linear conditions. A negative weight on a token is a positive one on its absence, which leaves more room. -/
@[expose] public section
namespace Penult.Conditions
open Sat
variable {m n : Nat}

def input (term : Cell m n × Int) : Input (Atom m n) := .is (.token term.1) (0 < term.2)

def literals (i : Inequality m n) : List (Literal (Atom m n)) := i.terms.map (input · |>.literal)

def weighted (terms : Terms m n) := terms.map fun term => (input term, term.2.natAbs)

def inequality (i : Inequality m n) : Formula (Atom m n) :=
  let (room, range) := (i.room, i.range)
  let unary := room ≤ if ∀ term ∈ i.terms, term.2.natAbs ≤ 8 then 400 else 0
  provided (room < range) <|
    if ∀ term ∈ i.terms, (range - term.2.natAbs : Int) ≤ room then implies (literals i) []
    else if room < 0 then implies [] []
    else weighsAtMost (.ofList (weighted i.terms)) room.toNat unary

/-- A choice among several comes from "some pattern occurs", and none of them has any room. -/
def clauses : Choice m n → Formula (Atom m n)
  | [i] => inequality i
  | choice => provided (∀ i ∈ choice, i.room ≤ 0 ∧ ∀ term ∈ i.terms, term.2 ≠ 0) <|
    choice.flatMap (anyGate <| literals ·) ++ implies [] (choice.map fun i => -anyOf (literals i))

variable {p : Position m n} {v : Atom m n → Prop}

theorem load_eq (tokens : ∀ c, v (.token c) ↔ p c) (i : Inequality m n) :
    load v id (weighted i.terms) = valueOf i.terms p - (i.most - i.room) := by
  rw [Inequality.room, Int.sub_sub_self]
  induction i.terms with
  | nil => rfl
  | cons term terms ih =>
    simp only [load, weighted, List.map_cons, List.sum_cons, Int.natCast_add, valueOf_cons] at ih ⊢
    rw [ih]
    by_cases full : p term.1 <;> by_cases positive : 0 < term.2 <;> simp [count, input, tokens, full, positive] <;> omega

theorem count_eq_one {a : Input (Atom m n)} (holds : a.literal.Holds v) : count v [a] = 1 := by
  simp [count, Input.holds_literal.1 holds, -Input.Holds]

theorem models_inequality {i : Inequality m n} (fits : load v id (weighted i.terms) ≤ i.room) : Models v (inequality i) := by
  refine models_provided.2 fun binding => ?_
  split
  · refine models_implies.2 fun all => ?_
    have : i.range ≤ load v id (weighted i.terms) := by
      rw [load, weighted, List.map_map]
      exact sum_le_sum _ fun term mem => by simp [count_eq_one (List.forall_mem_map.1 all term mem)]
    omega
  split
  · omega
  exact models_weighsAtMost (by rw [Tree.leaves_ofList]; omega)

theorem models_clauses {conditions} (tokens : ∀ c, v (.token c) ↔ p c) (h : Meets conditions p) :
    Models v (conditions.flatMap clauses) := by
  refine models_flatMap.2 fun choice mem => ?_
  obtain ⟨i, hi, holds⟩ := h choice mem
  have fits : load v id (weighted i.terms) ≤ i.room := by have := load_eq tokens i; omega
  fun_cases clauses choice
  · exact List.mem_singleton.1 hi ▸ models_inequality fits
  · simp only [models_provided, models_append, models_flatMap, models_anyGate, models_implies, exists_map, holds_neg,
      holds_anyOf, literals, implies_true, true_and]
    refine fun proper _ => ⟨i, hi, fun ⟨term, mem, holds⟩ => ?_⟩
    have zero : load v id (weighted i.terms) = 0 := by have := (proper i hi).1; omega
    have := List.sum_eq_zero_iff_forall_eq_nat.1 zero _ (List.mem_map_of_mem (List.mem_map_of_mem mem))
    simp only [count_eq_one holds, id] at this
    have := (proper i hi).2 term mem
    omega

end Penult.Conditions

/-! ## Counts of neighbours -/
namespace Penult
open Sat
variable {m n : Nat}

/-- The cells may not hold from `least` to `most` tokens, unless a cell that excuses them has the content beside it. -/
structure Ban (m n : Nat) where
  excuses : List (Cell m n × Bool)
  cells : List (Cell m n)
  least : Nat
  most : Nat

/-- Each or no cell, token or empty cell has from `least` to `most` neighbours with tokens. -/
def bans (each : Bool) (content : Option Bool) (least : Nat) (most : Option Nat)
    (neighbours : List (Cell m n × List (Cell m n))) : List (Ban m n) :=
  neighbours.flatMap fun (c, near) =>
    let top := min (most.getD near.length) near.length
    let ranges := if each then (if least = 0 then [] else [(0, min (least - 1) near.length)]) ++ [(top + 1, near.length)]
      else [(least, top)]
    (ranges.filter fun range => range.1 ≤ range.2).map fun range => ⟨content.toList.map (c, !·), near, range.1, range.2⟩

namespace Ban
variable (b : Ban m n) {p : Position m n} {v : Atom m n → Prop}

def choice : Choice m n :=
  let ones := b.cells.map (·, (1 : Int))
  b.excuses.map (fun e => if e.2 then ⟨[(e.1, -1)], -1⟩ else ⟨[(e.1, 1)], 0⟩) ++
  [⟨ones, b.least - 1⟩, ⟨scaled (-1) ones, -b.most - 1⟩]

def clauses : Formula (Atom m n) :=
  let excuses := b.excuses.map fun e => (Input.is (.token e.1) e.2).literal
  let bounded := b.most < b.cells.length
  let counted := tally (if bounded then b.most + 1 else max b.least 1) true (.ofList (b.cells.map fun c => .is (.token c) true))
  provided (b.least ≤ b.most) <|
    if b.most = 0 then implies [] (excuses ++ b.cells.map token)
    else if b.least = 1 ∧ ¬ bounded then b.cells.flatMap fun c => implies [token c] excuses
    else counted.clauses ++
      implies [counted.reaches b.least] (excuses ++ if bounded then [counted.reaches (b.most + 1)] else [])

open Classical in
theorem models_clauses (tokens : ∀ c, v (.token c) ↔ p c) (h : ∃ i ∈ b.choice, i.Holds p) : Models v b.clauses := by
  unfold clauses
  extract_lets excuses bounded counted
  have counts : counted.Counts v (if bounded then b.most + 1 else max b.least 1) (b.cells.countP (p ·)) := by
    have := counts_tally v (if bounded then b.most + 1 else max b.least 1) true
      (.ofList (b.cells.map fun c => .is (.token c) true))
    simpa [count, Function.comp_def, tokens, counted] using this
  have outside : (∃ l ∈ excuses, l.Holds v) ∨ b.cells.countP (p ·) < b.least ∨ b.most < b.cells.countP (p ·) := by
    simp only [choice, exists_append, exists_map, exists_cons, Inequality.Holds, valueOf_scaled, valueOf_ones] at h
    refine h.imp (fun ⟨e, mem, holds⟩ => exists_map.2 ⟨e, mem, ?_⟩) (by simp; omega)
    by_cases p e.1 <;> cases _ : e.2 <;> simp_all
  have all : b.cells.countP (p ·) ≤ b.cells.length := List.countP_le_length
  have some := List.countP_pos_iff (l := b.cells) (p := (p ·))
  simp only [decide_eq_true_eq, ← tokens] at some
  refine models_provided.2 fun ordered => ?_
  split
  · exact models_implies.2 fun _ => exists_append.2 (outside.imp_right fun _ => exists_map.2 (some.1 (by simp only [tokens]; omega)))
  split
  · refine models_flatMap.2 fun c mem => models_implies.2 fun holds => outside.resolve_right ?_
    have := some.2 ⟨c, mem, holds _ (.head _)⟩
    simp only [tokens] at this; omega
  refine models_append.2 ⟨counts.models, models_implies.2 fun holds => exists_append.2 (outside.imp_right fun _ => ?_)⟩
  have := (counts.reaches (by split <;> omega)).1 (holds _ (.head _))
  have below : bounded := by omega
  rw [if_pos below] at counts ⊢
  exact ⟨_, .head _, (counts.reaches (Nat.le_refl _)).2 (by omega)⟩

end Ban
end Penult
