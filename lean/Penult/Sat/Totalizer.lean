module
public import Penult.Sat.Formula

/-! Counting in unary (Bailleux and Boufkhad's totalizer). Each output means "at least so many of these inputs hold". -/
@[expose] public section
namespace Penult.Sat
variable {α β : Type} {v : α → Prop}

/-- How the partial sums are grouped. -/
inductive Tree (α : Type) where
  | empty
  | leaf (a : α)
  | node (left right : Tree α)
  deriving Inhabited

def Tree.leaves : Tree α → List α
  | empty => []
  | leaf a => [a]
  | node left right => left.leaves ++ right.leaves

def Tree.map (f : α → β) : Tree α → Tree β
  | empty => empty
  | leaf a => leaf (f a)
  | node left right => node (left.map f) (right.map f)

@[simp] theorem Tree.leaves_map {f : α → β} {t : Tree α} : (t.map f).leaves = t.leaves.map f := by
  induction t <;> simp [map, leaves, *]

/-- Halves a list again and again. -/
partial def Tree.join : List (Tree α) → Tree α
  | [] => empty
  | [t] => t
  | ts => node (join (ts.take (ts.length / 2))) (join (ts.drop (ts.length / 2)))

def Tree.ofList (items : List α) : Tree α := join (items.map leaf)

def reaches (atoms : List (α × Bool)) (k : Nat) : Literal α :=
  if k = 0 then .top else if atoms.length < k then -.top else
  match atoms with
  | [(a, value)] => if value then .atom a else -.atom a
  | _ => .atLeast k atoms

@[simp] theorem holds_reaches {atoms : List (α × Bool)} {k} : (reaches atoms k).Holds v ↔ k ≤ count v atoms := by
  have : count v atoms ≤ atoms.length := List.countP_le_length
  fun_cases reaches atoms k <;> simp_all [count, List.countP_cons, -decide_eq_true_eq]
  all_goals first | omega | split <;> simp_all <;> omega

/-- Counts no further than `cap`. Outputs are forced true, and if `exact` also false. -/
def sum (cap : Nat) (exact : Bool) (a b : List (α × Bool)) : Formula α :=
  let both := a ++ b
  let size := min both.length cap
  provided (a ≠ [] ∧ b ≠ []) <|
    ((List.range (min a.length cap + 1)).flatMap fun i => (List.range (min b.length (size - i) + 1)).flatMap fun j =>
      implies [reaches a i, reaches b j] [reaches both (i + j)] ++
      provided (exact ∧ i + j < size) (implies [] [reaches a (i + 1), reaches b (j + 1), -reaches both (i + j + 1)])) ++
    (List.range (size - 1)).flatMap fun i => implies [reaches both (i + 2)] [reaches both (i + 1)]

def tally (cap : Nat) (exact : Bool) : Tree (α × Bool) → Formula α
  | .node left right => tally cap exact left ++ tally cap exact right ++ sum cap exact left.leaves right.leaves
  | _ => []

@[simp] theorem models_tally {cap exact} {t : Tree (α × Bool)} : Models v (tally cap exact t) := by
  have add (a b) : count v (a ++ b) = count v a + count v b := List.countP_append
  induction t <;> simp [tally, sum, *]
  grind

/-- At most `most` of the leaves hold. -/
def atMost (t : Tree (α × Bool)) (most : Nat) : Formula α :=
  provided (most < t.leaves.length) (tally (most + 1) false t ++ implies [] [-reaches t.leaves (most + 1)])

theorem models_atMost {t : Tree (α × Bool)} {most} (h : count v t.leaves ≤ most) : Models v (atMost t most) := by
  simp [atMost]; omega

end Penult.Sat
