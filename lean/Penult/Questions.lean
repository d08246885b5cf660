module
public import Penult.Definitions

/-!
# Definitions for other boards, rules and conditions

A board is written in a rectangle. A place of that rectangle which is no cell is a *hole*, and a theorem about such a board
says that no hole has a token.
-/
@[expose] public section
namespace Penult
variable {m n : Nat}

/-! ## Games -/

/-- No game: it only names a board, whose tokens it counts. -/
abbrev subsets (m n : Nat) : Game m n := setGame true []

open Classical in
/-- Play ends when one of the sets is full, or one of the lines has `k` tokens. -/
abbrev lineGame (k : Nat) (lines sets : List (List (Cell m n))) : Game m n where
  puts := true
  Ended p := (∃ set ∈ sets, ∀ c ∈ set, p c) ∨ ∃ line ∈ lines, k ≤ line.countP (p ·)

/-- The position with its holes counted as played, so that none is a move. -/
abbrev Game.blocked (g : Game m n) (Hole : Cell m n → Prop) (p : Position m n) : Position m n :=
  fun c => (Hole c ∧ g.puts) ∨ (¬ Hole c ∧ p c)

/-! ## Regions and distances -/

abbrev wholeBoard (_ : Cell m n) : Prop := True
abbrev border (c : Cell m n) : Prop := (c.1.val = 0 ∨ c.1.val = m - 1) ∨ (c.2.val = 0 ∨ c.2.val = n - 1)
abbrev corners (c : Cell m n) : Prop := (c.1.val = 0 ∨ c.1.val = m - 1) ∧ (c.2.val = 0 ∨ c.2.val = n - 1)
abbrev onDiagonal (c : Cell m n) : Prop := c.1.val = c.2.val
abbrev onAntidiagonal (c : Cell m n) : Prop := c.1.val + c.2.val = n - 1

/-- From one row to another and from one column to another, all included. -/
abbrev block (top bottom left right : Int) (c : Cell m n) : Prop := top ≤ c.1.val ∧ c.1.val ≤ bottom ∧ left ≤ c.2.val ∧ c.2.val ≤ right

def apart (x y : Nat) : Nat := (x - y) + (y - x)

/-- The shorter way round a circle. -/
def apartRound (length x y : Nat) : Nat := min (apart x y) (length - apart x y)

/-! ## Lattices -/

structure Axis where
  length : Nat
  /-- What a step along it adds to the number of a place. Places are numbered row by row, from 0. -/
  stride : Nat
  /-- Whether its two ends are joined. -/
  joined : Bool := false

/-- A rectangle, a box or a torus. A point has a coordinate for each axis. -/
structure Lattice (m n : Nat) where
  axes : List Axis
  hole : Cell m n → Bool := fun _ => false

/-- Every way to take one item from each list. -/
def tuples {α} : List (List α) → List (List α)
  | [] => [[]]
  | items :: rest => items.flatMap fun item => (tuples rest).map (item :: ·)

/-- Every way to take `k` of the items, in their order. -/
def selections {α} : (k : Nat) → List α → List (List α)
  | 0, _ => [[]]
  | _, [] => []
  | k + 1, item :: rest => (selections k rest).map (item :: ·) ++ selections (k + 1) rest

/-- The integers from `least` to `most`. -/
def fromTo (least most : Int) : List Int := (List.range (most + 1 - least).toNat).map fun (i : Nat) => least + i

/-- The offsets of a shape under the eight rotations and reflections. -/
def turned (shape : List (Int × Int)) : List (List (Int × Int)) :=
  (tuples [[1, -1], [1, -1]]).flatMap fun signs =>
    let image := shape.map fun (r, c) => (signs[0]! * r, signs[1]! * c)
    [image, image.map Prod.swap]

/-- On hexagons there are twelve. They permute the row, the column and minus their sum, and may change all three signs. -/
def turnedOnHexagons (shape : List (Int × Int)) : List (List (Int × Int)) :=
  [1, -1].flatMap fun sign => [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)].map fun (i, j) =>
    shape.map fun (r, c) => (sign * [r, c, -r - c].getD i 0, sign * [r, c, -r - c].getD j 0)

/-- The shape at each magnification up to `most`. -/
def magnified (most : Nat) (shape : List (Int × Int)) : List (List (Int × Int)) :=
  (fromTo 1 most).map fun k => shape.map fun (r, c) => (k * r, k * c)

namespace Lattice
variable (l : Lattice m n)

def points : List (List Int) := tuples (l.axes.map fun axis => fromTo 0 (axis.length - 1))

/-- The cell at a point, if there is one. Along a joined axis, coordinates are taken modulo its length. -/
def cell (point : List Int) : Option (Cell m n) := do
  let steps ← (l.axes.zip point).mapM fun (axis, x) =>
    if axis.joined ∨ (0 ≤ x ∧ x < axis.length) then some ((x % axis.length).toNat * axis.stride) else none
  if inside : steps.sum / n < m ∧ steps.sum % n < n then
    (some (⟨_, inside.1⟩, ⟨_, inside.2⟩)).filter (!l.hole ·)
  else none

/-- The cells at these points, if each has a cell of its own. -/
def cellsAt (points : List (List Int)) : Option (List (Cell m n)) := (points.mapM l.cell).filter (·.Nodup)

/-- Every cell. The other places of the rectangle set the layers of a box apart. -/
def places : List (Cell m n) := l.points.filterMap l.cell

/-- Each cell with the next along each axis. -/
def links : List (List (Cell m n)) :=
  l.points.flatMap fun x => (List.range l.axes.length).filterMap fun axis => l.cellsAt [x, x.modify axis (· + 1)]

/-- In a plane: the cells under one of the shapes, wherever it can be put. -/
def placed (shapes : List (List (Int × Int))) : List (List (Cell m n)) :=
  shapes.flatMap fun shape => l.points.filterMap fun x => l.cellsAt (shape.map fun (r, c) => [x[0]! + r, x[1]! + c])

/-- In a plane: the cells of each `h` by `w` window, row by row. -/
def windows (h w : Nat) : List (List (Cell m n)) :=
  l.placed [(fromTo 0 (h - 1)).flatMap fun r => (fromTo 0 (w - 1)).map (r, ·)]

/-- In a plane that is not joined: the same, with the rows and the columns of a shape any distance apart. -/
def spread (shapes : List (List (Int × Int))) : List (List (Cell m n)) :=
  shapes.flatMap fun shape =>
    let span (xs : List Int) := fromTo (xs.min?.getD 0) (xs.max?.getD 0)
    let (rows, columns) := (span (shape.map (·.1)), span (shape.map (·.2)))
    (selections rows.length (fromTo 0 (m - 1))).flatMap fun rows' =>
      (selections columns.length (fromTo 0 (n - 1))).filterMap fun columns' =>
        l.cellsAt (shape.map fun (r, c) => [rows'[rows.idxOf r]!, columns'[columns.idxOf c]!])

/--
The cells `x + t * v`, where the coordinates of `v` have gcd 1. On a torus `v` matters only modulo the sides, so it is enough
that no prime divides both its coordinates and all the sides.
-/
def straightLines : List (List (Cell m n)) :=
  let lengths := l.axes.map (·.length)
  let torus := l.axes.all (·.joined)
  let (common, reach) := if torus then (lengths.foldl Nat.gcd 0, lengths.foldl Nat.lcm 1) else (0, lengths.foldl max 0)
  let directions := if torus then l.points else tuples (lengths.map fun (k : Nat) => fromTo (1 - k) (k - 1))
  (directions.filter fun v => (v.map Int.natAbs).foldl Nat.gcd common = 1).flatMap fun v => l.points.map fun x =>
    ((fromTo (if torus then 1 else -reach) reach).filterMap fun t => l.cell (x.zipWith (· + t * ·) v)).eraseDups

end Lattice

/-! ## Edges of a complete graph -/

/-- Every way to take `k` different items, in any order. -/
def arrangements {α} [BEq α] : (k : Nat) → List α → List (List α)
  | 0, _ => [[]]
  | k + 1, items => items.flatMap fun item => (arrangements k (items.erase item)).map (item :: ·)

/-- The edges of each copy of a graph on `order` vertices. The edge between `u < v` is the cell `(u, v)`. -/
def copiesOf (order : Nat) (edges : List (Nat × Nat)) : List (List (Cell n n)) :=
  (arrangements order (List.finRange n)).filterMap fun places => edges.mapM fun (a, b) => do
    let (u, v) := (← places[a]?, ← places[b]?)
    if u < v then (u, v) else (v, u)

/-! ## Windows in conditions -/

open Classical in
/-- The sum of the weights of those cells of the window that hold a token. -/
noncomputable def weigh (weights : List Int) (window : List (Cell m n)) (p : Position m n) : Int :=
  ((window.zip weights).map fun (c, k) => if p c then k else 0).sum

inductive Mark | token | empty | free

/-- The window has a token and an empty cell wherever the pattern has. -/
def Shows (pattern : List Mark) (window : List (Cell m n)) (p : Position m n) : Prop :=
  ∀ pair ∈ window.zip pattern, (pair.2 = .token → p pair.1) ∧ (pair.2 = .empty → ¬ p pair.1)

end Penult
