module

/-!
The kernel puts an argument into a function before it computes it, and remembers the value of each term that it meets.
With a number computed first, equal calls are equal terms, and the work is done once.
-/
@[expose] public section
namespace Penult

def strictly {α : Type} (k : Nat) (rest : Nat → α) : α := match k with | 0 => rest 0 | k + 1 => rest (Nat.succ k)

@[simp] theorem strictly_eq {α k} {rest : Nat → α} : strictly k rest = rest k := by cases k <;> rfl

end Penult
