module
public import Penult.Window
public import Penult.Sat.Weighted
public import Penult.Sat.Lex

/-!
What the encodings share. The files of this folder rebuild, clause for clause, the formulas of the
TypeScript `encodings/`, and prove that they hold. The order of clauses and the shapes of trees matter only so that the
two agree: if they did not, a build would fail.
-/
@[expose] public section
namespace Penult
open Sat

/-- What a chain of tokens is asked to reach a cell from: a side, a side by way of one empty cell, or the border. -/
inductive Layer | near (s : Side) | far (s : Side) | border
  deriving DecidableEq

inductive Atom (m n : Nat) where
  | token (c : Cell m n)
  | reach (layer : Layer) (c : Cell m n)
  /-- The token on `c` is reached by way of the token on `d`. -/
  | points (layer : Layer) (c d : Cell m n)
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

def byColumns (m n : Nat) : Tree (Cell m n) :=
  .join ((List.finRange n).map fun c => .ofList ((List.finRange m).map (·, c)))

def halved : (fuel top left height width : Nat) → Tree (Cell m n)
  | 0, _, _, _, _ => .empty
  | fuel + 1, top, left, height, width =>
    let half := (max height width + 1) / 2
    if height * width ≤ 1 then
      if h : top < m ∧ left < n then .leaf (⟨top, h.1⟩, ⟨left, h.2⟩) else .empty
    else if width ≤ height then .node (halved fuel top left half width) (halved fuel (top + half) left (height - half) width)
    else .node (halved fuel top left height half) (halved fuel top (left + half) height (width - half))

/-- The board, halved again and again across its longer side. -/
def byBlocks (m n : Nat) : Tree (Cell m n) := halved (m + n) 0 0 m n

end Penult
