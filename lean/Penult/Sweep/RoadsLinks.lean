module

/-!
How one cell is linked to the *ends*: ends 0 to 3 are the sides, end 4 is the cell that is being read, and end 4 + d is
the cell d places later. A link costs 0, 1, or 2 for "more than 1", since no class asks about a road that lacks more.
-/
@[expose] public section
namespace Penult.Sweep

/-- Sets of ends as the bits of numerals: those at cost 0, and those at cost 1 or less. -/
structure Links where
  near : Nat := 0
  far : Nat := 0
  deriving DecidableEq, Hashable

namespace Links
variable {a b : Links} {e k : Nat} {rest other : Nat → Nat}

def cost (a : Links) (e : Nat) : Nat := if a.near.testBit e then 0 else if a.far.testBit e then 1 else 2

theorem cost_le : a.cost e ≤ 2 := by unfold cost; grind only

@[simp] theorem cost_none : cost {} e = 2 := by simp [cost]

def union (a b : Links) : Links := ⟨a.near ||| b.near, a.far ||| b.far⟩

theorem cost_union : (a.union b).cost e = min (a.cost e) (b.cost e) := by
  simp only [cost, union, Nat.testBit_or]
  cases a.near.testBit e <;> cases b.near.testBit e <;> cases a.far.testBit e <;> cases b.far.testBit e <;> rfl

def dearer (a : Links) (k : Nat) : Links := if k = 0 then a else if k = 1 then ⟨0, a.near⟩ else {}

theorem cost_dearer : (a.dearer k).cost e = min 2 (k + a.cost e) := by
  match k with
  | 0 => simp [dearer, cost_le]
  | 1 => cases h : a.near.testBit e <;> cases h' : a.far.testBit e <;> simp [dearer, cost, h, h']
  | _ + 2 => simp [dearer]; omega

def setOf (ends : List Nat) : Nat := ends.foldr (fun e set => 2 ^ e ||| set) 0

theorem testBit_setOf {ends} : (setOf ends).testBit e = decide (e ∈ ends) := by
  induction ends <;> simp_all [setOf, Nat.testBit_two_pow, eq_comm]

def touching (ends : List Nat) : Links := ⟨setOf ends, setOf ends⟩

theorem cost_touching {ends} : (touching ends).cost e = if e ∈ ends then 0 else 2 := by
  by_cases e ∈ ends <;> simp [cost, touching, testBit_setOf, *]

def restrict (a : Links) (ends : List Nat) : Links := let set := setOf ends; ⟨a.near &&& set, a.far &&& set⟩

theorem cost_restrict {ends} : (a.restrict ends).cost e = if e ∈ ends then a.cost e else 2 := by
  by_cases e ∈ ends <;> simp [cost, restrict, testBit_setOf, *]

/-- The links to all but the cell that is being read, with the ends numbered as the next place numbers them. -/
def advance (a : Links) : Links := ⟨a.near % 16 ||| a.near / 32 * 16, a.far % 16 ||| a.far / 32 * 16⟩

theorem cost_advance : a.advance.cost e = a.cost (if e < 4 then e else e + 1) := by
  have bit (set : Nat) : (set % 2 ^ 4 ||| set / 2 ^ 5 * 2 ^ 4).testBit e = set.testBit (if e < 4 then e else e + 1) := by
    rw [Nat.testBit_or, Nat.testBit_mod_two_pow, Nat.testBit_mul_two_pow, Nat.testBit_div_two_pow]
    by_cases side : e < 4
    · simp [side, Nat.not_le.2 side]
    · simp [side, Nat.not_lt.1 side, show e - 4 + 5 = e + 1 by omega]
  simp only [cost, advance, bit]

def within (a b : Links) : Bool := a.near &&& b.near = a.near && a.far &&& b.far = a.far

theorem cost_within (h : a.within b) : b.cost e ≤ a.cost e := by
  simp only [within, Bool.and_eq_true, decide_eq_true_eq] at h
  rw [cost, cost, ← h.1, ← h.2, Nat.testBit_and, Nat.testBit_and]
  cases a.near.testBit e <;> cases b.near.testBit e <;> cases a.far.testBit e <;> cases b.far.testBit e <;> decide

/-! ## The cheapest way on -/

open Classical in
/-- The least cost of a link and the way on from its end, where `rest` gives the cost from each end. -/
noncomputable def via (a : Links) (rest : Nat → Nat) : Nat :=
  if ∃ e, a.cost e + rest e = 0 then 0 else if ∃ e, a.cost e + rest e = 1 then 1 else 2

theorem via_le_two : a.via rest ≤ 2 := by unfold via; repeat' split <;> try omega

theorem via_le (a : Links) (rest e) : a.via rest ≤ a.cost e + rest e := by
  unfold via
  split
  · exact Nat.zero_le _
  · have := not_exists.1 ‹_› e
    split
    · omega
    · have := not_exists.1 ‹_› e; omega

theorem via_attained (h : a.via rest < 2) : ∃ e, a.cost e + rest e = a.via rest := by
  unfold via at *
  split
  · assumption
  · split
    · assumption
    · rw [if_neg ‹_›, if_neg ‹_›] at h; omega

theorem le_via (capped : k ≤ 2) (all : ∀ e, k ≤ a.cost e + rest e) : k ≤ a.via rest :=
  (Nat.lt_or_ge _ 2).elim (fun less => let ⟨e, is⟩ := via_attained less; is ▸ all e) (Nat.le_trans capped)

theorem via_mono (le : ∀ e, a.cost e + rest e ≤ b.cost e + other e) : a.via rest ≤ b.via other :=
  le_via via_le_two fun e => Nat.le_trans (a.via_le rest e) (le e)

@[simp] theorem via_none : via {} rest = 2 := Nat.le_antisymm via_le_two (le_via (Nat.le_refl _) (by simp))

theorem via_union : (a.union b).via rest = min (a.via rest) (b.via rest) := by
  refine Nat.le_antisymm (Nat.le_min.2 ⟨via_mono fun e => ?_, via_mono fun e => ?_⟩)
    (le_via (Nat.le_trans (Nat.min_le_left ..) via_le_two) fun e => ?_) <;> rw [cost_union]
  · omega
  · omega
  · have := a.via_le rest e; have := b.via_le rest e; omega

theorem via_dearer : (a.dearer k).via rest = min 2 (k + a.via rest) := by
  refine Nat.le_antisymm (Nat.le_min.2 ⟨via_le_two, ?_⟩) (le_via (Nat.min_le_left ..) fun e => ?_)
  · obtain less | two := Nat.lt_or_ge (a.via rest) 2
    · obtain ⟨e, is⟩ := via_attained less
      have := (a.dearer k).via_le rest e; rw [cost_dearer] at this; omega
    · exact Nat.le_trans via_le_two (by omega)
  · have := a.via_le rest e; rw [cost_dearer]; omega

/-- The way on leads through the cell that is being read, or through another end. -/
theorem via_advance (same : ∀ e, other e = rest (if e < 4 then e else e + 1)) :
    a.via rest = min (a.advance.via other) (a.cost 4 + rest 4) := by
  refine Nat.le_antisymm (Nat.le_min.2 ⟨le_via via_le_two fun e => ?_, a.via_le rest 4⟩)
    (le_via (Nat.le_trans (Nat.min_le_left ..) via_le_two) fun e => ?_)
  · rw [cost_advance, same]; exact a.via_le ..
  · by_cases current : e = 4
    · exact current ▸ Nat.min_le_right ..
    · obtain ⟨d, rfl⟩ : ∃ d, e = if d < 4 then d else d + 1 := ⟨if e < 4 then e else e - 1, by grind only⟩
      rw [← cost_advance, ← same]
      exact Nat.le_trans (Nat.min_le_left ..) (via_le ..)

/-- The cell that is being read leaves the ends, and hands on its `own` links, at the price of its `weight`. -/
def bypass (own : Links) (weight : Nat) (a : Links) : Links := a.advance.union (own.dearer (a.cost 4 + weight))

theorem via_bypass {own weight} (same : ∀ e, other e = rest (if e < 4 then e else e + 1))
    (current : rest 4 = weight + via own other) : (bypass own weight a).via other = a.via rest := by
  rw [bypass, via_union, via_dearer, via_advance (a := a) same, current]
  have := via_le_two (a := a.advance) (rest := other)
  omega

end Links
end Penult.Sweep
