module
public import Penult.Sat.Formula
public import Penult.Sat.Tree

/-! Counting in unary (Bailleux and Boufkhad's totalizer). Output `k` of a tally means that its amount is `k` or more. -/
@[expose] public section
namespace Penult.Sat
variable {α : Type} {v : α → Prop}

structure Tally (α : Type) where
  size : Nat
  amount : Amount α
  /-- From 1 to `size`. -/
  output : Nat → Literal α := (.atLeast · amount)
  clauses : Formula α := []

namespace Tally

def reaches (t : Tally α) (k : Nat) : Literal α := if k = 0 then .top else if t.size < k then -.top else t.output k

structure Sound (v : α → Prop) (t : Tally α) : Prop where
  bounded : t.amount.value v ≤ t.size
  output : ∀ k, 0 < k → k ≤ t.size → ((t.output k).Holds v ↔ k ≤ t.amount.value v) := by simp
  models : Models v t.clauses := by simp

variable {t a b : Tally α}

theorem Sound.reaches (h : t.Sound v) (k) : (t.reaches k).Holds v ↔ k ≤ t.amount.value v := by
  have := h.bounded
  fun_cases Tally.reaches t k
  · simp [*]
  · simp; omega
  · exact h.output k (by omega) (by omega)

def zero : Tally α := { size := 0, amount := .const 0 }

theorem sound_zero : (zero : Tally α).Sound v := { bounded := Nat.le_refl _, output := by simp [zero], models := models_nil }

/-- The same tally, with other clauses. -/
def withClauses (t : Tally α) (clauses : Formula α) : Tally α := { t with clauses }

@[simp] theorem amount_withClauses {f} : (t.withClauses f).amount = t.amount := rfl
@[simp] theorem size_withClauses {f} : (t.withClauses f).size = t.size := rfl

theorem Sound.withClauses {f} (h : t.Sound v) (models : Models v f) : (t.withClauses f).Sound v := ⟨h.1, h.2, models⟩

/-- Every other output. They count half of the amount, which is rounded up if `up` is 1. -/
def half (t : Tally α) (up : Nat) : Tally α :=
  { size := (t.size + up) / 2, amount := .half (.add t.amount (.const up)), output := fun k => t.reaches (2 * k - up) }

theorem Sound.half (h : t.Sound v) (up) : (t.half up).Sound v :=
  ⟨by have := h.bounded; simp [Tally.half]; omega, by simp [Tally.half, h.reaches]; omega, models_nil⟩

def capped (t : Tally α) (cap : Nat) : Tally α := { t with size := min t.size cap, amount := .capped t.amount cap }

theorem Sound.capped (h : t.Sound v) (cap) : (t.capped cap).Sound v :=
  ⟨by have := h.bounded; simp [Tally.capped]; omega,
    fun k _ _ => by have := h.output k; simp_all [Tally.capped, Nat.le_min], h.models⟩

/-- Outputs `k` and `k + 1` of the amount are the two inputs, sorted. -/
def comparator (amount : Amount α) (k : Nat) (x y : Literal α) : Formula α :=
  defineOr (.atLeast k amount) [x, y] ++ defineOr (-.atLeast (k + 1) amount) [-x, -y]

/-- Batcher's odd-even merge. It has only its own clauses, as has `add`. -/
def merge : (fuel : Nat) → (a b : Tally α) → Tally α
  | 0, a, b => { size := a.size + b.size, amount := .add a.amount b.amount }
  | fuel + 1, a, b =>
    let size := a.size + b.size
    let amount := Amount.add a.amount b.amount
    if a.size = 0 then b.withClauses [] else if b.size = 0 then a.withClauses [] else
    if size = 2 then { size, amount, clauses := comparator amount 1 (a.reaches 1) (b.reaches 1) } else
    let more := merge fuel (a.half 1) (b.half 1)
    let fewer := merge fuel (a.half 0) (b.half 0)
    { size, amount,
      output := fun k =>
        if k = 1 then more.reaches 1 else if k < size ∨ size % 2 = 1 then .atLeast k amount
        else if a.size % 2 = 0 then fewer.reaches fewer.size else more.reaches more.size
      clauses := more.clauses ++ fewer.clauses ++ (List.range ((size - 1) / 2)).flatMap fun i =>
        comparator amount (2 * i + 2) (fewer.reaches (i + 1)) (more.reaches (i + 2)) }

theorem merge_spec (fuel) (ha : a.Sound v) (hb : b.Sound v) : (merge fuel a b).Sound v ∧
    (merge fuel a b).size = a.size + b.size ∧ (merge fuel a b).amount.value v = a.amount.value v + b.amount.value v := by
  fun_induction merge fuel a b <;> have := ha.bounded <;> have := hb.bounded
  case case1 => exact ⟨{ bounded := by simp; omega }, rfl, rfl⟩
  case case2 => exact ⟨hb.withClauses models_nil, by simp; omega⟩
  case case3 => exact ⟨ha.withClauses models_nil, by simp; omega⟩
  case case4 a b size amount _ _ _ _ =>
    refine ⟨{ bounded := by simp [amount]; omega, models := ?_ }, rfl, rfl⟩
    simp [comparator, ha.reaches, hb.reaches, amount]; omega
  case case5 a b size amount _ _ _ more fewer up down _ =>
    obtain ⟨hm, moreSize, moreValue⟩ : more.Sound v ∧ more.size = (a.size + 1) / 2 + (b.size + 1) / 2 ∧
      more.amount.value v = (a.amount.value v + 1) / 2 + (b.amount.value v + 1) / 2 := up (ha.half 1) (hb.half 1)
    obtain ⟨hf, fewerSize, fewerValue⟩ : fewer.Sound v ∧ fewer.size = a.size / 2 + b.size / 2 ∧
      fewer.amount.value v = a.amount.value v / 2 + b.amount.value v / 2 := down (ha.half 0) (hb.half 0)
    clear up down
    refine ⟨⟨by simp [amount]; omega, fun k _ (_ : k ≤ size) => ?_, ?_⟩, rfl, rfl⟩
    · dsimp only
      repeat' split
      all_goals simp only [hm.reaches, hf.reaches, amount, Literal.Holds, Amount.value] <;> omega
    · simp [comparator, hm.reaches, hf.reaches, hm.models, hf.models, amount]; omega

/-- Counts no further than `cap`. Outputs are forced true, and if `exact` also false. -/
def add (cap : Nat) (exact : Bool) (a b : Tally α) : Tally α :=
  if a.size = 0 then b.withClauses [] else if b.size = 0 then a.withClauses [] else
  if 10000 < a.size * b.size then (merge (a.size + b.size) a b).capped cap else
  let sum : Tally α := { size := min (a.size + b.size) cap, amount := .capped (.add a.amount b.amount) cap }
  sum.withClauses <|
    ((List.range (min a.size sum.size + 1)).flatMap fun i => (List.range (min b.size (sum.size - i) + 1)).flatMap fun j =>
      implies [a.reaches i, b.reaches j] [sum.reaches (i + j)] ++
      provided (exact ∧ i + j < sum.size) (implies [] [a.reaches (i + 1), b.reaches (j + 1), -sum.reaches (i + j + 1)])) ++
    (List.range (sum.size - 1)).flatMap fun i => implies [sum.reaches (i + 2)] [sum.reaches (i + 1)]

/-- The tally counts `total`, at least as far as `cap`. -/
structure Counts (v : α → Prop) (t : Tally α) (cap total : Nat) : Prop extends t.Sound v where
  le : t.amount.value v ≤ total
  ge : min total cap ≤ t.amount.value v

theorem counts_add {cap exact} (ha : a.Sound v) (hb : b.Sound v) :
    (add cap exact a b).Counts v cap (a.amount.value v + b.amount.value v) := by
  have := ha.bounded
  have := hb.bounded
  fun_cases add cap exact a b
  · exact ⟨hb.withClauses models_nil, by simp, by simp; omega⟩
  · exact ⟨ha.withClauses models_nil, by simp, by simp; omega⟩
  · obtain ⟨sound, _, value⟩ := merge_spec (a.size + b.size) ha hb
    exact ⟨sound.capped cap, by simp [capped, value]; omega, by simp [capped, value]⟩
  · rename_i sum
    have sound : sum.Sound v := { bounded := by simp [sum]; omega, output := by simp [sum], models := models_nil }
    refine ⟨sound.withClauses ?_, by simp [sum]; omega, by simp [sum]⟩
    simp [ha.reaches, hb.reaches, sound.reaches]
    simp only [sum, Amount.value]
    exact ⟨fun _ _ _ _ => by omega, by omega⟩

theorem Counts.reaches {cap total k} (h : t.Counts v cap total) (within : k ≤ cap) : (t.reaches k).Holds v ↔ k ≤ total := by
  have := h.le
  have := h.ge
  rw [h.toSound.reaches]; omega

end Tally

open Classical in
noncomputable def count (v : α → Prop) (inputs : List (Input α)) : Nat := inputs.countP (·.Holds v)

def tally (cap : Nat) (exact : Bool) : Tree (Input α) → Tally α
  | .empty | .leaf (.const false) => .zero
  | .leaf (.const true) => { size := 1, amount := .const 1, output := fun _ => .top }
  | .leaf (.is a value) => { size := 1, amount := .atom a value, output := fun _ => (Input.is a value).literal }
  | .node left right =>
    let a := tally cap exact left
    let b := tally cap exact right
    let sum := a.add cap exact b
    sum.withClauses (a.clauses ++ b.clauses ++ sum.clauses)

theorem counts_tally (v : α → Prop) (cap exact) (t : Tree (Input α)) :
    (tally cap exact t).Counts v cap (count v t.leaves) := by
  induction t with
  | empty => exact ⟨Tally.sound_zero, Nat.zero_le _, Nat.min_le_left ..⟩
  | leaf input =>
    obtain (_ | _) | ⟨a, value⟩ := input
    case is => by_cases h : v a ↔ value <;> refine ⟨⟨?_, ?_, ?_⟩, ?_, ?_⟩ <;> simp [tally, count, Tree.leaves, h] <;> omega
    all_goals refine ⟨⟨?_, ?_, ?_⟩, ?_, ?_⟩ <;> simp [tally, Tally.zero, count, Tree.leaves] <;> omega
  | node left right a b =>
    have sum := Tally.counts_add (cap := cap) (exact := exact) a.toSound b.toSound
    have : count v (Tree.node left right).leaves = count v left.leaves + count v right.leaves := List.countP_append
    refine ⟨sum.toSound.withClauses (by simp [a.models, b.models, sum.models]), ?_, ?_⟩
    · have := a.le; have := b.le; exact Nat.le_trans sum.le (by omega)
    · have := a.ge; have := b.ge; exact Nat.le_trans (by omega) sum.ge

/-- At most `most` of the leaves hold. -/
def atMost (t : Tree (Input α)) (most : Nat) : Formula α :=
  let counted := tally (most + 1) false t
  provided (most < t.leaves.length) (counted.clauses ++ implies [] [-counted.reaches (most + 1)])

theorem models_atMost {t : Tree (Input α)} {most} (h : count v t.leaves ≤ most) : Models v (atMost t most) := by
  have counts := counts_tally v (most + 1) false t
  simp [atMost, counts.models, counts.reaches (Nat.le_refl _)]; omega

end Penult.Sat
