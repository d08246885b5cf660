module
public import Penult.Definitions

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

open Classical in
/-- Each `h` by `w` part of the position is as `Wanted`, when it is written with 1 for a token and 0 for an empty cell. -/
def EachWindow {m n : Nat} (h w : Nat) (Wanted : (Cell h w → Int) → Prop) (p : Position m n) : Prop :=
  ∀ top left, top + h ≤ m → left + w ≤ n → Wanted fun c => if part h w top left p c then 1 else 0

/-- Play ends when tokens fill one of the shapes, moved by any number of rows and columns. -/
abbrev shapeGame (shapes : List (List (Int × Int))) (m n : Nat) : Game m n where
  puts := true
  Ended p := ∃ shape ∈ shapes, ∃ top left : Int, ∀ s ∈ shape, ∃ c, p c ∧ c.1.val = top + s.1 ∧ c.2.val = left + s.2

end Penult
