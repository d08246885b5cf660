module

/-! Sums over lists. -/
@[expose] public section
namespace Penult
variable {α β : Type} {f g : α → Nat}

theorem sum_le_sum (l : List α) (le : ∀ a ∈ l, f a ≤ g a) : (l.map f).sum ≤ (l.map g).sum := by
  induction l with
  | nil => exact Nat.le_refl _
  | cons a _ ih => exact Nat.add_le_add (le a (.head _)) (ih fun b mem => le b (.tail _ mem))

theorem sum_add (l : List α) : (l.map fun a => f a + g a).sum = (l.map f).sum + (l.map g).sum := by
  induction l <;> simp [*]; omega

theorem sum_mul (k) (l : List α) : (l.map fun a => f a * k).sum = (l.map f).sum * k := by
  induction l <;> simp [*, Nat.add_mul]

theorem sum_const (k) (l : List α) : (l.map fun _ => k).sum = l.length * k := by
  induction l <;> simp [*, Nat.add_mul, Nat.add_comm]

theorem sum_comm (f : α → β → Nat) (as : List α) (bs : List β) :
    (as.map fun a => (bs.map (f a)).sum).sum = (bs.map fun b => (as.map (f · b)).sum).sum := by
  induction as <;> simp only [List.map, List.sum_cons, List.sum_nil, sum_add, sum_const, Nat.mul_zero, *]

theorem sum_ite (P : α → Prop) [DecidablePred P] (k) (l : List α) :
    (l.map fun a => if P a then k else 0).sum = k * l.countP (P ·) := by
  induction l with
  | nil => rfl
  | cons a _ ih => by_cases P a <;> simp [*, Nat.mul_add, Nat.add_comm]

end Penult
