module
public import Penult.Symmetry
public import Penult.Sat.Weighted
public import Penult.Sat.Lex

/-!
What the encodings share. The files of this folder rebuild, clause for clause, the formulas of version 1 of the
TypeScript `encodings/`, and prove that they hold. The order of clauses and the shapes of trees matter only so that the
two agree: if they did not, a build would fail.
-/
@[expose] public section
namespace Penult
open Sat

inductive Atom (m n : Nat) where
  | token (c : Cell m n)
  /-- The cell is near, or far from, the side. -/
  | reach (far : Bool) (s : Side) (c : Cell m n)
  /-- The token on `c` owes that to the token on `d`. -/
  | points (far : Bool) (s : Side) (c d : Cell m n)
  /-- In a window, the token on `c` is joined to the rim by way of `d`. -/
  | link (c d : Cell m n)
  /-- In a window, the token is not joined to the rim. -/
  | loose (c : Cell m n)
  deriving DecidableEq

variable {m n : Nat}

abbrev token (c : Cell m n) : Literal (Atom m n) := .atom (.token c)

def fromCentre (m n : Nat) : List (Cell m n) :=
  sortBy (fun c => (2 * c.1.val + 1 - m : Int).natAbs ^ 2 + (2 * c.2.val + 1 - n : Int).natAbs ^ 2) (cells m n)

def byRows (m n : Nat) : Tree (Cell m n) :=
  .join ((List.finRange m).map fun r => .ofList ((List.finRange n).map (r, ·)))

def block : (fuel top left height width : Nat) → Tree (Cell m n)
  | 0, _, _, _, _ => .empty
  | fuel + 1, top, left, height, width =>
    let half := (max height width + 1) / 2
    if height * width ≤ 1 then
      if h : top < m ∧ left < n then .leaf (⟨top, h.1⟩, ⟨left, h.2⟩) else .empty
    else if width ≤ height then .node (block fuel top left half width) (block fuel (top + half) left (height - half) width)
    else .node (block fuel top left height half) (block fuel top (left + half) height (width - half))

/-- The board, halved again and again across its longer side. -/
def byBlocks (m n : Nat) : Tree (Cell m n) := block (m + n) 0 0 m n

/-- Of the listed cells, which the tree groups, at most `most` hold a token, or else at most so many are empty. -/
def cellsAtMost (listed : List (Cell m n)) (tree : Tree (Cell m n)) (full : Bool) (most : Nat) : Formula (Atom m n) :=
  provided (tree.leaves.isPerm listed) (atMost (tree.map fun c => (.token c, full)) most)

open Classical in
theorem models_cellsAtMost {v : Atom m n → Prop} {listed tree full most}
    (h : listed.countP (fun c => v (.token c) ↔ full = true) ≤ most) :
    Models v (cellsAtMost listed tree full most) := by
  refine models_provided.2 fun same => models_atMost (Nat.le_trans (Nat.le_of_eq ?_) h)
  rw [count, Tree.leaves_map, List.countP_map, (List.isPerm_iff.1 same).countP_eq]; rfl

end Penult
