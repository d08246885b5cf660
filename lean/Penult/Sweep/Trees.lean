module
public import Penult.Sweep.Machine

/-! An automaton whose state is a list of decision trees: what each half-read condition still asks of the marks to come. -/
@[expose] public section
namespace Penult.Sweep

inductive Tree
  | leaf (holds : Bool)
  /-- The next mark does not matter. -/
  | skip (rest : Tree)
  | fork (ifEmpty ifToken : Tree)
  deriving DecidableEq, Hashable

namespace Tree

def after (mark : Bool) : Tree → Tree
  | leaf holds => leaf holds
  | skip rest => rest
  | fork ifEmpty ifToken => if mark then ifToken else ifEmpty

/-- Whether the marks from place `i` on pass. -/
def passes (marks : Nat → Bool) (i : Nat) : Tree → Bool
  | leaf holds => holds
  | skip rest => rest.passes marks (i + 1)
  | fork ifEmpty ifToken => if marks i then ifToken.passes marks (i + 1) else ifEmpty.passes marks (i + 1)

def depth : Tree → Nat
  | leaf _ => 0
  | skip rest => rest.depth + 1
  | fork ifEmpty ifToken => max ifEmpty.depth ifToken.depth + 1

theorem passes_after (t : Tree) (marks i) : (t.after (marks i)).passes marks (i + 1) = t.passes marks i := by
  cases t <;> simp only [after, passes]; split <;> rfl

theorem depth_after (t : Tree) (mark) : (t.after mark).depth ≤ t.depth - 1 := by
  cases t <;> cases mark <;> simp [after, depth] <;> omega

/-- A fork in its least form, so that conditions which ask the same are equal. -/
def join (ifEmpty ifToken : Tree) : Tree :=
  if ifEmpty ≠ ifToken then fork ifEmpty ifToken else if let leaf _ := ifEmpty then ifEmpty else skip ifEmpty

theorem passes_join (a b : Tree) (marks i) :
    (join a b).passes marks i = if marks i then b.passes marks (i + 1) else a.passes marks (i + 1) := by
  by_cases same : a = b
  · subst same; cases a <;> simp [join, passes]
  · simp [join, same, passes]

theorem depth_join (a b : Tree) : (join a b).depth ≤ max a.depth b.depth + 1 := by
  by_cases same : a = b
  · subst same; cases a <;> simp [join, depth]
  · simp [join, same, depth]

/-- Tries both marks at each `used` place among `k` from the `i`th on. `known` has the marks before those. -/
def ofTest (used : List Nat) (test : (Nat → Bool) → Bool) : (k i : Nat) → (known : Nat → Bool) → Tree
  | 0, _, known => leaf (test known)
  | k + 1, i, known =>
    let ifEmpty := ofTest used test k (i + 1) known
    join ifEmpty (if i ∈ used then ofTest used test k (i + 1) fun j => j = i || known j else ifEmpty)

theorem depth_ofTest (used test k i known) : (ofTest used test k i known).depth ≤ k := by
  induction k generalizing i known with
  | zero => exact Nat.le_refl _
  | succ k ih => exact Nat.le_trans (depth_join ..) (by split <;> simp [Nat.max_le, ih])

theorem passes_ofTest (used test marks base k i known) : (ofTest used test k i known).passes marks (base + i) =
    test fun j => known j || (i ≤ j ∧ j < i + k ∧ j ∈ used ∧ marks (base + j)) := by
  induction k generalizing i known with
  | zero => exact congrArg test (funext fun j => by rw [decide_eq_false (by omega), Bool.or_false])
  | succ k ih =>
    simp only [ofTest, passes_join, Nat.add_assoc base]
    split
    · split <;> exact (ih ..).trans (congrArg test (funext fun j => by grind))
    · exact (ih ..).trans (congrArg test (funext fun j => by grind))

end Tree

/-- `fresh` gives the trees that start at the top of a column, by whether it is the first and how many follow it. -/
def treeMachine (tail : Nat) (fresh : Bool → Nat → List Tree) : Machine (List Tree) :=
  let table := (List.range (tail + 1)).map fun after => (fresh true after, fresh false after)
  { head := 1, tail, start := []
    read := fun before after row trees mark =>
      let added := if row = 0 then (if before = 0 then Prod.fst else Prod.snd) (table.getD after ([], [])) else []
      let next := (trees ++ added).map (·.after mark)
      if .leaf false ∈ next then none else some (next.filter (· ≠ .leaf true)) }

theorem treeMachine_accepts {w tail fresh} (wide : 0 < w)
    (short : ∀ first after, ∀ t ∈ fresh first after, t.depth ≤ w * (after + 1)) (n marks) :
    ((treeMachine tail fresh).run w n marks (w * n)).isSome ↔
      ∀ j < n, ∀ t ∈ fresh (j = 0) (min (n - 1 - j) tail), t.passes marks (w * j) := by
  let Good (i : Nat) := ∀ j, w * j < i → ∀ t ∈ fresh (j = 0) (min (n - 1 - j) tail), t.passes marks (w * j)
  let added (i : Nat) := if i % w = 0 then fresh (i / w = 0) (min (n - 1 - i / w) tail) else []
  have good (i) : Good (i + 1) ↔ Good i ∧ ∀ t ∈ added i, t.passes marks i := by
    have start (j) : w * j = i ↔ i % w = 0 ∧ j = i / w := by
      have := Nat.div_add_mod i w
      exact ⟨fun h => by simp [← h, Nat.mul_div_cancel_left _ wide], by grind⟩
    simp only [Good, added, Nat.lt_succ_iff_lt_or_eq]
    grind
  have invariant (i) (le : i ≤ w * n) : match (treeMachine tail fresh).run w n marks i with
      | none => ¬ Good i
      | some trees => (∀ t ∈ trees, t.depth ≤ w * n - i ∧ t ≠ .leaf false) ∧ (Good i ↔ ∀ t ∈ trees, t.passes marks i) := by
    induction i with
    | zero => exact ⟨nofun, iff_of_true nofun nofun⟩
    | succ i ih =>
      have ih := ih (by omega)
      have shallow : ∀ t ∈ added i, t.depth ≤ w * n - i := fun t mem => by
        simp only [added] at mem
        split at mem
        · have lt : i / w < n := Nat.div_lt_of_lt_mul le
          have := Nat.mul_le_mul_left w (show min (n - 1 - i / w) tail + 1 + i / w ≤ n by omega)
          have := short _ _ t mem
          have := Nat.div_add_mod i w
          grind
        · cases mem
      rw [Machine.run]
      generalize (treeMachine tail fresh).run w n marks i = state at ih
      obtain _ | trees := state
      · exact fun h => ih ((good i).1 h).1
      have read : (treeMachine tail fresh).read (min (i / w) 1) (min (n - 1 - i / w) tail) (i % w) trees (marks i) =
          let next := (trees ++ added i).map (·.after (marks i))
          if .leaf false ∈ next then none else some (next.filter (· ≠ .leaf true)) := by
        have first : min (i / w) 1 = 0 ↔ i / w = 0 := by omega
        have inside (k) : min k tail < tail + 1 := by omega
        by_cases zero : i / w = 0 <;> simp only [treeMachine, added, first] <;> simp [zero, inside, -List.mem_append, -List.map_append]
      rw [Option.bind_some]
      erw [read]
      extract_lets next
      have same : Good (i + 1) ↔ ∀ t ∈ next, t.passes marks (i + 1) := by
        simp only [good, ih.2, next, List.forall_mem_map, Tree.passes_after, List.forall_mem_append]
      have deep : ∀ t ∈ next, t.depth ≤ w * n - (i + 1) := List.forall_mem_map.2 fun t mem => by
        have := t.depth_after (marks i)
        have := (List.mem_append.1 mem).elim (fun mem => (ih.1 t mem).1) (shallow t)
        omega
      by_cases fails : Tree.leaf false ∈ next <;> simp only [fails, if_true, if_false, same]
      · exact fun h => nomatch h _ fails
      · have : (Tree.leaf true).passes marks (i + 1) := rfl
        grind
  have last := invariant _ (Nat.le_refl _)
  simp only [Good, Nat.mul_lt_mul_left wide] at last
  split at last <;> rename_i ran <;> rw [ran]
  · exact ⟨nofun, fun h => (last h).elim⟩
  · refine ⟨fun _ => last.2.2 fun t mem => ?_, fun _ => rfl⟩
    have := last.1 t mem
    clear last
    rcases t with (_ | _) | _ | _ <;> simp [Tree.depth, Tree.passes] at this ⊢

end Penult.Sweep
