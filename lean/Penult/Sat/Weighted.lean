module
public import Penult.Sat.Totalizer
public import Penult.Sums

/-!
A bound on a weighted sum. A small one counts each input as many times as its weight. A large one is met bit by bit (the
polynomial watchdog of Bailleux, Boufkhad and Roussel).
-/
@[expose] public section
namespace Penult.Sat
variable {α : Type} {v : α → Prop}

/-- The weight of the inputs that hold. -/
noncomputable def load (v : α → Prop) (weight : Nat → Nat) (inputs : List (Input α × Nat)) : Nat :=
  (inputs.map fun input => count v [input.1] * weight input.2).sum

/-- Each input, as many times as `times` makes of its weight. -/
def copies (times : Nat → Nat) (t : Tree (Input α × Nat)) : Tree (Input α) :=
  t.graft fun input => .ofList (List.replicate (times input.2) input.1)

theorem count_copies {times} {t : Tree (Input α × Nat)} : count v (copies times t).leaves = load v times t.leaves := by
  simp only [copies, Tree.leaves_graft, Tree.leaves_ofList, count, List.countP_flatMap, load]
  refine congrArg _ (List.map_congr_left fun input _ => ?_)
  simp only [Function.comp, List.countP_replicate, List.countP_singleton]
  split <;> omega

/-- One more, if `extra` is 1. -/
def Tally.plus (t : Tally α) (extra : Nat) : Tally α :=
  { t with size := t.size + extra, amount := .add t.amount (.const extra), output := fun k => t.reaches (k - extra) }

theorem Tally.Sound.plus {t : Tally α} (h : t.Sound v) (extra) : (t.plus extra).Sound v :=
  ⟨by have := h.bounded; simp [Tally.plus]; omega, by simp [Tally.plus, h.reaches], h.models⟩

/-- Adds up the lowest `bits` bits of the weights and of a constant, in units of the highest of those bits. -/
def watchdog (t : Tree (Input α × Nat)) (constant : Nat) : (bits cap : Nat) → Tally α
  | 0, _ => .zero
  | bit + 1, cap =>
    let below := watchdog t constant bit (2 * cap)
    let own := tally cap false (copies (· / 2 ^ bit % 2) t)
    let sum := own.add cap false (below.half 0)
    (sum.withClauses (below.clauses ++ own.clauses ++ sum.clauses)).plus (constant / 2 ^ bit % 2)

theorem watchdog_spec (t : Tree (Input α × Nat)) (constant bits cap) : (watchdog t constant bits cap).Sound v ∧
    (watchdog t constant bits cap).amount.value v * 2 ^ bits ≤ 2 * (load v (· % 2 ^ bits) t.leaves + constant % 2 ^ bits) := by
  fun_induction watchdog t constant bits cap with
  | case1 => exact ⟨Tally.sound_zero, Nat.zero_le _⟩
  | case2 bit cap below own sum ih =>
    have counts : own.Counts v cap _ := counts_tally v cap false _
    have added : sum.Counts v cap (own.amount.value v + below.amount.value v / 2) :=
      Tally.counts_add counts.toSound (ih.1.half 0)
    refine ⟨(added.toSound.withClauses (by simp [counts.models, added.models]; exact ih.1.models)).plus _, ?_⟩
    have split : load v (· % 2 ^ (bit + 1)) t.leaves =
        load v (· % 2 ^ bit) t.leaves + load v (· / 2 ^ bit % 2) t.leaves * 2 ^ bit := by
      simp only [load, ← sum_mul, ← sum_add, Nat.mod_pow_succ]
      exact congrArg _ (List.map_congr_left fun _ _ => by grind)
    have small : 2 * sum.amount.value v ≤ 2 * load v (· / 2 ^ bit % 2) t.leaves + below.amount.value v := by
      have := added.le; have := count_copies ▸ counts.le; omega
    have := Nat.mul_le_mul_right (2 ^ bit) small
    have : below.amount.value v * 2 ^ bit ≤ _ := ih.2
    simp only [Tally.plus, Amount.value, Tally.amount_withClauses, Nat.succ_eq_add_one]
    rw [split, Nat.mod_pow_succ, Nat.pow_succ]
    grind

/-- The inputs that hold weigh `most` or less. In binary, a constant is added so that more shows in the last count alone. -/
def weighsAtMost (t : Tree (Input α × Nat)) (most : Nat) (unary : Bool) : Formula α :=
  if unary then atMost (copies (min · (most + 1)) t) most else
  let top := Nat.log2 ((t.leaves.map Prod.snd).foldl max 1)
  let limit := most / 2 ^ top + 1
  let counted := watchdog t (limit * 2 ^ top - (most + 1)) (top + 1) limit
  counted.clauses ++ implies [] [-counted.reaches limit]

theorem models_weighsAtMost {t : Tree (Input α × Nat)} {most unary} (h : load v id t.leaves ≤ most) :
    Models v (weighsAtMost t most unary) := by
  have lighter {f} (le : ∀ k, f k ≤ k) : load v f t.leaves ≤ most :=
    Nat.le_trans (sum_le_sum _ fun _ _ => Nat.mul_le_mul_left _ (le _)) h
  fun_cases weighsAtMost t most unary
  · exact models_atMost (count_copies ▸ lighter fun _ => Nat.min_le_left ..)
  · rename_i top limit counted
    obtain ⟨sound, small⟩ : counted.Sound v ∧ counted.amount.value v * _ ≤ _ := watchdog_spec ..
    simp [sound.models, sound.reaches]
    have : most < limit * 2 ^ top := Nat.mul_comm .. ▸ Nat.lt_mul_div_succ most (Nat.two_pow_pos top)
    have := lighter (Nat.mod_le · (2 ^ (top + 1)))
    have := Nat.mod_le (limit * 2 ^ top - (most + 1)) (2 ^ (top + 1))
    rw [show counted.amount.value v * 2 ^ (top + 1) = counted.amount.value v * 2 ^ top * 2 from (Nat.mul_assoc ..).symm] at small
    exact Nat.lt_of_mul_lt_mul_right (a := 2 ^ top) (by omega)

end Penult.Sat
