module

/-!
# Definitions

Every theorem that Penult writes is stated in the words of this page, and perhaps of `Penult.Questions`. The games are those
of Alexeev, Ellis, Richter and Thanatipanonda, *The Penults of Tak*, INTEGERS 25 (2025) G1.
-/
@[expose] public section
namespace Penult

/-- Row and column, from 0 at the top left. -/
abbrev Cell (m n : Nat) := Fin m × Fin n

/-- Which cells hold a token. A finite set `S` of cells is the position `(· ∈ S)`. -/
abbrev Position (m n : Nat) := Cell m n → Prop

/-- Every cell, row by row. -/
def cells (m n : Nat) : List (Cell m n) := (List.finRange m).flatMap fun r => (List.finRange n).map fun c => (r, c)

variable {m n : Nat}

/-- A board is written row by row, with `X` for a token and `o` for an empty cell. -/
abbrev position (board : List (List Bool)) : Position m n := fun c => (board.getD c.1 []).getD c.2 false
abbrev X := true
abbrev o := false

structure Game (m n : Nat) where
  /-- Whether a move puts a token on an empty cell. Otherwise it takes one away. -/
  puts : Bool
  /-- The positions in which play has ended even if there is room for a move. -/
  Ended : Position m n → Prop

namespace Game
variable (g : Game m n)

abbrev IsMove (p : Position m n) (c : Cell m n) : Prop := if g.puts then ¬ p c else p c

abbrev play (p : Position m n) (c : Cell m n) : Position m n := fun d => if d = c then g.puts = true else p d

def Terminal (p : Position m n) : Prop := g.Ended p ∨ ¬ ∃ c, g.IsMove p c

def Ult (p : Position m n) : Prop := ¬ g.Terminal p ∧ ∃ c, g.IsMove p c ∧ g.Terminal (g.play p c)

def Penult (p : Position m n) : Prop := ¬ g.Terminal p ∧ ∀ c, g.IsMove p c → g.Ult (g.play p c)

def Saturated (p : Position m n) : Prop := ¬ g.Ended p ∧ ∀ c, g.IsMove p c → g.Ended (g.play p c)

def Live (p : Position m n) : Prop := ¬ g.Ended p

open Classical in
noncomputable def tokens (_ : Game m n) (p : Position m n) : Nat := (cells m n).countP fun c => p c

/-- The player to move loses, in a position that has room for `k` more moves at most. -/
def Loses : Nat → Position m n → Prop
  | 0, _ => True
  | k + 1, p => g.Terminal p ∨ ∀ c, g.IsMove p c → ¬ Loses k (g.play p c)

def PPosition (p : Position m n) : Prop := g.Loses (cells m n).length p

def MoverWins (p : Position m n) : Prop := ¬ g.PPosition p

end Game

/-! ## Roads -/

/-- The cells differ by one of the steps, taken forwards or backwards. -/
abbrev Adjacent (steps : List (Int × Int)) (a b : Cell m n) : Prop :=
  ∃ s ∈ steps, (b.1.val = a.1.val + s.1 ∧ b.2.val = a.2.val + s.2) ∨ (a.1.val = b.1.val + s.1 ∧ a.2.val = b.2.val + s.2)

/-- A chain of adjacent tokens leads from one cell to the other, both included. -/
inductive Joined (steps : List (Int × Int)) (p : Position m n) : Cell m n → Cell m n → Prop
  | single {a} : p a → Joined steps p a a
  | extend {a b c} : Joined steps p a b → Adjacent steps b c → p c → Joined steps p a c

abbrev OppositeSides (a b : Cell m n) : Prop := (a.1.val = 0 ∧ b.1.val = m - 1) ∨ (a.2.val = 0 ∧ b.2.val = n - 1)

/-- Play ends with a road: a chain of tokens between two opposite sides. -/
abbrev roadGame (steps : List (Int × Int)) (m n : Nat) : Game m n where
  puts := true
  Ended p := ∃ a b, OppositeSides a b ∧ Joined steps p a b

abbrev tak := roadGame [(0, 1), (1, 0)]
abbrev takHex := roadGame [(0, 1), (1, 0), (1, -1)]
abbrev takKing := roadGame [(0, 1), (1, 0), (1, -1), (1, 1)]

/-! ## Winning sets -/

/-- Play ends when every cell of one of the sets has been played. -/
abbrev setGame (puts : Bool) (sets : List (List (Cell m n))) : Game m n where
  puts := puts
  Ended p := ∃ set ∈ sets, ∀ c ∈ set, (p c ↔ puts)

/-- The rows, and then the columns. -/
def lines (m n : Nat) : List (List (Cell m n)) :=
  ((List.finRange m).map fun r => (List.finRange n).map fun c => (r, c)) ++
  ((List.finRange n).map fun c => (List.finRange m).map fun r => (r, c))

def diagonals (n : Nat) : List (List (Cell n n)) :=
  [(List.finRange n).map fun i => (i, i), (List.finRange n).map fun i => (i, i.rev)]

abbrev tic (m n : Nat) := setGame true (lines m n)
/-- Moves take tokens away, until a row or a column is empty. -/
abbrev dualTic (m n : Nat) := setGame false (lines m n)
abbrev ticDiagonals (n : Nat) := setGame true (lines n n ++ diagonals n)

/-! ## Restrictions and windows -/

abbrev Symmetric (motion : Cell m n → Cell m n) (p : Position m n) : Prop := ∀ c, p (motion c) ↔ p c

def leftRight (c : Cell m n) : Cell m n := (c.1, c.2.rev)
def topBottom (c : Cell m n) : Cell m n := (c.1.rev, c.2)
def halfTurn (c : Cell m n) : Cell m n := (c.1.rev, c.2.rev)
def diagonal (c : Cell n n) : Cell n n := (c.2, c.1)
def antidiagonal (c : Cell n n) : Cell n n := (c.2.rev, c.1.rev)
def quarterTurn (c : Cell n n) : Cell n n := (c.2, c.1.rev)

open Classical in
/-- How many cells of the region hold a token. -/
noncomputable def tokensIn (region : Cell m n → Prop) (p : Position m n) : Nat := (cells m n).countP fun c => region c ∧ p c

open Classical in
/-- The sum of the values of the cells that hold a token. -/
noncomputable def total (value : Cell m n → Int) (p : Position m n) : Int :=
  ((cells m n).map fun c => if p c then value c else 0).sum

/-- The `h` by `w` part of a position whose top left cell is in row `top` and column `left`. -/
def part (h w top left : Nat) (p : Position m n) : Position h w :=
  fun c => ∃ d, p d ∧ d.1.val = top + c.1.val ∧ d.2.val = left + c.2.val

open Classical in
/-- The sum of the weights, given row by row, of the cells that hold a token. -/
noncomputable def weight (weights : List (List Nat)) (p : Position m n) : Nat :=
  ((cells m n).map fun c => if p c then (weights.getD c.1 []).getD c.2 0 else 0).sum

end Penult
