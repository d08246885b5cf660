module

/-! How a counter groups its partial sums. -/
@[expose] public section
namespace Penult.Sat
variable {α β : Type}

inductive Tree (α : Type) where
  | empty
  | leaf (a : α)
  | node (left right : Tree α)

namespace Tree

def leaves : Tree α → List α
  | empty => []
  | leaf a => [a]
  | node left right => left.leaves ++ right.leaves

/-- Puts a tree in the place of each leaf. -/
def graft (f : α → Tree β) : Tree α → Tree β
  | empty => empty
  | leaf a => f a
  | node left right => node (left.graft f) (right.graft f)

@[simp] theorem leaves_graft {f : α → Tree β} {t : Tree α} : (t.graft f).leaves = t.leaves.flatMap (f · |>.leaves) := by
  induction t <;> simp [graft, leaves, *]

def map (f : α → β) : Tree α → Tree β := graft fun a => leaf (f a)

@[simp] theorem leaves_map {f : α → β} {t : Tree α} : (t.map f).leaves = t.leaves.map f := by
  simp [map, leaves, List.map_eq_flatMap]

def halve : (fuel : Nat) → List (Tree α) → Tree α
  | _, [t] => t
  | _, [] | 0, _ => empty
  | fuel + 1, ts => node (halve fuel (ts.take (ts.length / 2))) (halve fuel (ts.drop (ts.length / 2)))

/-- Halves a list again and again. -/
def join (ts : List (Tree α)) : Tree α := halve ts.length ts

@[simp] theorem leaves_join {ts : List (Tree α)} : (join ts).leaves = ts.flatMap leaves := by
  suffices ∀ fuel, ts.length ≤ fuel → (halve fuel ts).leaves = ts.flatMap leaves from this _ (Nat.le_refl _)
  intro fuel enough
  fun_induction halve fuel ts with
  | case4 fuel ts one none left right =>
    have : 2 ≤ ts.length := match ts with
      | [] => (none rfl).elim
      | [_] => (one _ rfl).elim
      | _ :: _ :: _ => by simp
    rw [leaves, left (by simp; omega), right (by simp; omega), ← List.flatMap_append, List.take_append_drop]
  | _ => simp_all [leaves]

def ofList (items : List α) : Tree α := join (items.map leaf)

@[simp] theorem leaves_ofList {items : List α} : (ofList items).leaves = items := by
  simp [ofList, List.flatMap_map, leaves]

end Tree
end Penult.Sat
