module

/-! The words in which a formula for every length is stated. -/
@[expose] public section
namespace Penult
variable {α : Type}

/-- The least `size` of anything that is `Wanted`, or `none` if nothing is. -/
def Fewest (size : α → Nat) (Wanted : α → Prop) : Option Nat → Prop
  | none => ∀ p, ¬ Wanted p
  | some k => (∃ p, Wanted p ∧ size p = k) ∧ ∀ p, Wanted p → k ≤ size p

/-- The greatest `size` of anything that is `Wanted`, or `none` if nothing is. -/
def Most (size : α → Nat) (Wanted : α → Prop) : Option Nat → Prop
  | none => ∀ p, ¬ Wanted p
  | some k => (∃ p, Wanted p ∧ size p = k) ∧ ∀ p, Wanted p → size p ≤ k

/-- The sequence that has these values from n = 1, and after them is `step` more than it was `period` places before. -/
def repeating (values : List (Option Nat)) (period step n : Nat) : Option Nat :=
  let periods := (n + period - 1 - values.length) / period
  (values.getD (n - periods * period - 1) none).map (· + periods * step)

end Penult
