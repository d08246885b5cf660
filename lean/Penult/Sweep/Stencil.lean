module
public import Penult.Sweep.Trees

/-! A stencil tests the cells around each cell of a board. On a strip of any length, an automaton decides whether it holds. -/
@[expose] public section
namespace Penult.Sweep
variable {m n w : Nat}

/-- So many rows down, and so many columns to the right. -/
abbrev Offset := Int × Int

/-- At each offset, whether there is a token, or `none` if there is no cell. -/
abbrev View := Offset → Option Bool

abbrev Reaches (c : Cell m n) (s : Offset) (d : Cell m n) : Prop := d.1.val = c.1.val + s.1 ∧ d.2.val = c.2.val + s.2

theorem Reaches.unique {c d e : Cell m n} {s} (one : Reaches c s d) (other : Reaches c s e) : d = e :=
  Prod.ext (Fin.ext (by omega)) (Fin.ext (by omega))

theorem exists_reaches {c : Cell m n} {s} :
    (∃ d, Reaches c s d) ↔ (0 ≤ c.1.val + s.1 ∧ c.1.val + s.1 < m) ∧ 0 ≤ c.2.val + s.2 ∧ c.2.val + s.2 < n :=
  ⟨fun ⟨d, _⟩ => by have := d.1.2; have := d.2.2; omega, fun _ =>
    ⟨(⟨(c.1.val + s.1).toNat, by omega⟩, ⟨(c.2.val + s.2).toNat, by omega⟩), by simp only [Reaches]; omega⟩⟩

open Classical in
noncomputable def viewFrom (p : Position m n) (c : Cell m n) : View := fun s =>
  if ∃ d, Reaches c s d then some (∃ d, Reaches c s d ∧ p d) else none

theorem viewFrom_token {p : Position m n} {c s} : viewFrom p c s = some true ↔ ∃ d, Reaches c s d ∧ p d := by
  simp only [viewFrom, Option.ite_none_right_eq_some, Option.some.injEq, decide_eq_true_eq]
  exact and_iff_right_of_imp fun ⟨d, h⟩ => ⟨d, h.1⟩

theorem viewFrom_eq {p : Position m n} {c s d} {mark : Bool} (reaches : Reaches c s d) (is : p d ↔ mark) :
    viewFrom p c s = some mark := by
  classical
  rw [viewFrom, if_pos ⟨d, reaches⟩, Option.some.injEq, Bool.eq_iff_iff, decide_eq_true_eq, ← is]
  exact ⟨fun ⟨_, other, token⟩ => reaches.unique other ▸ token, (⟨d, reaches, ·⟩)⟩

structure Stencil where
  offsets : List Offset
  test : View → Bool

namespace Stencil
variable (t : Stencil)

/-- The test sees only its own offsets. -/
def passes (view : View) : Bool := t.test fun s => if s ∈ t.offsets then view s else none

def Holds (p : Position m n) : Prop := ∀ c, t.passes (viewFrom p c)

theorem passes_congr {view other : View} (same : ∀ s ∈ t.offsets, view s = other s) : t.passes view = t.passes other :=
  congrArg t.test (funext fun s => ite_congr rfl (same s) fun _ => rfl)

def transposed : Stencil := ⟨t.offsets.map Prod.swap, fun view => t.test (view ∘ Prod.swap)⟩

theorem holds_transposed (p : Position m n) : t.transposed.Holds p ↔ t.Holds (p ∘ Prod.swap) := by
  have view (c : Cell m n) (s : Offset) : viewFrom p c s.swap = viewFrom (p ∘ Prod.swap) c.swap s := by
    classical
    by_cases inside : ∃ d, Reaches c s.swap d
    · obtain ⟨d, reaches⟩ := inside
      rw [viewFrom_eq (mark := p d) reaches (by simp),
        viewFrom_eq (c := c.swap) (s := s) (d := d.swap) (mark := p d) reaches.symm (by simp)]
    · rw [viewFrom, viewFrom, if_neg inside, if_neg fun ⟨d, reaches⟩ => inside ⟨d.swap, reaches.symm⟩]
  have mem (s : Offset) : s.swap ∈ t.offsets.map Prod.swap ↔ s ∈ t.offsets := by
    simp only [List.mem_map, Prod.swap_inj, exists_eq_right]
  have same (c : Cell m n) : t.transposed.passes (viewFrom p c) = t.passes (viewFrom (p ∘ Prod.swap) c.swap) :=
    congrArg t.test (funext fun s => by simp only [Function.comp, transposed, mem, view])
  simp only [Holds, same]
  exact ⟨fun h c => h c.swap, fun h _ => h _⟩

/-! ## The automaton -/

/-- The most columns that it looks to the right, or with `sign` -1 to the left. -/
def reach (sign : Int) : Nat := ((t.offsets.map fun s => (sign * s.2).toNat).max?).getD 0

theorem le_reach {s} (mem : s ∈ t.offsets) (sign) : (sign * s.2).toNat ≤ t.reach sign :=
  List.le_max?_getD_of_mem (List.mem_map_of_mem (f := fun s => (sign * s.2).toNat) mem)

/-- Columns and places are counted from the top of some column, which `after` more follow. -/
def placeAt (w after row column : Nat) (s : Offset) : Option Nat :=
  if (0 ≤ row + s.1 ∧ row + s.1 < w) ∧ 0 ≤ column + s.2 ∧ column + s.2 ≤ after then
    some ((column + s.2).toNat * w + (row + s.1).toNat)
  else none

def tree (w after row column : Nat) : Tree :=
  .ofTest (t.offsets.filterMap (placeAt w after row column))
    (fun known => t.passes fun s => (placeAt w after row column s).map known) (w * (after + 1)) 0 fun _ => false

/-- The tree of a cell starts at the first column that the cell sees. -/
def fresh (w : Nat) (first : Bool) (after : Nat) : List Tree :=
  ((List.range (t.reach (-1) + 1)).filter fun column => column ≤ after ∧ (first ∨ column = t.reach (-1))).flatMap fun column =>
    (List.range w).map (t.tree w after · column)

def machine (w : Nat) : Machine (List Tree) := treeMachine (t.reach (-1) + t.reach 1) (t.fresh w)

theorem passes_tree {marks j column} (c : Cell w n) (is : c.2.val = j + column) (near : column ≤ t.reach (-1))
    (starts : j = 0 ∨ column = t.reach (-1)) :
    (t.tree w (min (n - 1 - j) (t.reach (-1) + t.reach 1)) c.1 column).passes marks (w * j) =
      t.passes (viewFrom (marked marks) c) := by
  refine (Tree.passes_ofTest (i := 0) ..).trans (t.passes_congr fun s mem => ?_)
  have := t.le_reach mem 1; have := t.le_reach mem (-1); have := c.2.2
  generalize sight : min (n - 1 - j) _ = after
  cases found : placeAt w after c.1 column s with
  | none =>
    have : ¬ _ := fun inside => by rw [placeAt, if_pos inside] at found; cases found
    exact (if_neg fun h => by have := exists_reaches.1 h; omega).symm
  | some place =>
    have used : place ∈ t.offsets.filterMap (placeAt w after c.1 column) := List.mem_filterMap.2 ⟨s, mem, found⟩
    obtain ⟨inside, rfl⟩ := Option.ite_some_none_eq_some.1 found
    obtain ⟨d, reaches⟩ := (exists_reaches (c := c) (s := s)).2 (by omega)
    have early := Nat.mul_le_mul_right w (show (column + s.2).toNat ≤ after by omega)
    have early : (column + s.2).toNat * w + (c.1.val + s.1).toNat < 0 + w * (after + 1) := by
      rw [Nat.mul_succ, Nat.mul_comm w]; omega
    have same : w * j + ((column + s.2).toNat * w + (c.1.val + s.1).toNat) = d.2.val * w + d.1.val := by
      rw [show d.2.val = j + (column + s.2).toNat by omega, Nat.add_mul, Nat.mul_comm w]; omega
    refine (viewFrom_eq reaches ?_).symm
    simp only [Bool.false_or, decide_eq_true_eq, Nat.zero_le, early, used, true_and]
    exact iff_of_eq (congrArg (marks · = true) same.symm)

theorem decides (wide : 0 < w) : (t.machine w).Decides w fun _ => t.Holds := fun n _ marks => by
  rw [machine, treeMachine_accepts (fresh := t.fresh w) wide
    fun _ _ => List.forall_mem_flatMap.2 fun _ _ => List.forall_mem_map.2 fun _ _ => Tree.depth_ofTest ..]
  simp only [fresh, List.forall_mem_flatMap, List.forall_mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq]
  constructor
  · intro all c
    have := c.2.2
    rw [← t.passes_tree (j := c.2 - t.reach (-1)) (column := min c.2 (t.reach (-1))) c (by omega) (by omega) (by omega)]
    exact all _ (by omega) _ (by omega) _ c.1.2
  · intro holds j inside column starts row less
    exact (t.passes_tree (⟨row, less⟩, ⟨j + column, by omega⟩) rfl (by omega) starts.2.2).trans (holds _)

end Stencil
end Penult.Sweep
