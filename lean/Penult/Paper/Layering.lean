module
public import Penult.Paper.Walls

/-!
Layerings, as in docs/arguments/constructions.md. Each token has level 0, 2 or 4, and each empty cell level 1 or 3. So
the empty cells are two walls, which part the top and the left from the bottom right corner, and a way up the levels
from one of those sides to that corner is a road that lacks two.

A level above 4 marks a hole: a cell that is yet to be drawn.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {level : Spot → Nat}

abbrev OddLevel (level : Spot → Nat) (a : Spot) : Prop := level a % 2 = 1

def gapCount (n : Nat) (level : Spot → Nat) : Nat := total n fun r => total n fun c => level (r, c) % 2

/-- A step on the board to a higher level, or between tokens of one level. -/
structure Rises (n : Nat) (level : Spot → Nat) (a b : Spot) : Prop where
  next : Next a b
  inside : Inside n a ∧ Inside n b
  levels : level b ≤ 4 ∧ (level a < level b ∨ (level a = level b ∧ level a % 2 = 0))

abbrev TopOrLeft (a : Spot) : Prop := a.1 = 0 ∨ a.2 = 0

/-- The levels along the bottom row. -/
def bottomLevel (column : Nat) : Nat := if column = 0 then 1 else if column = 1 then 3 else 4

/-- The conditions on a layering that can be checked cell by cell. -/
structure Levels (n : Nat) (level : Spot → Nat) : Prop where
  big : 3 ≤ n
  /-- Neighbours differ by at most 1, or by 2 if both are empty. -/
  smooth : ∀ a, Inside n a → ∀ b, Next a b → Inside n b → level b ≤ 4 → level b ≤ level a + 1 + level a % 2
  sides : ∀ a, Inside n a → TopOrLeft a → level a ≤ 1
  bottom : ∀ c < n, level (n - 1, c) = bottomLevel c
  /-- The bottom left corner has only level 1, so a road from the top must lack the cell above it too. -/
  aboveCorner : level (n - 2, 0) = 1
  leftRight : ∃ crossed, Walls n (OddLevel level) crossed

/-- Each cell that is drawn lies on a way up from the top or the left to the bottom right corner. -/
structure Layering (n : Nat) (level : Spot → Nat) : Prop extends Levels n level where
  fromSide : ∀ a, Inside n a → level a ≤ 4 → Chain (Rises n level) TopOrLeft a
  toCorner : ∀ a, Inside n a → level a ≤ 4 → Chain (flip (Rises n level)) (· = (n - 1, n - 1)) a

abbrev NoHole (n : Nat) (level : Spot → Nat) : Prop := ∀ a, Inside n a → level a ≤ 4

/-- The walls from top to bottom are levels 1 and 3, except that the bottom left corner belongs to the second. -/
theorem Levels.topBottom (h : Levels n level) (whole : NoHole n level) :
    Walls n (fun a => OddLevel level a.swap) fun a => if a = (0, n - 1) then 2 else (level a.swap + 1) / 2 := by
  have big := h.big
  have corner : level (n - 1, 0) = 1 := h.bottom 0 (by omega)
  intro (c, r) inside
  simp only [OddLevel, Prod.swap, Prod.mk.injEq]
  refine ⟨fun top => ?_, ?_, fun (d, s) next there => ?_⟩
  · have := h.sides (r, c) inside.symm (.inl top); split <;> omega
  · rintro rfl; have := h.bottom c inside.1; unfold bottomLevel at this; grind only
  · have := whole (r, c) inside.symm
    have := whole (s, d) there.symm
    have := h.smooth (r, c) inside.symm (s, d) (Or.symm next) there.symm this
    have := h.aboveCorner; have : level (n - 1, 1) = 3 := h.bottom 1 (by omega)
    simp only [Next, Inside] at next inside
    by_cases into : d = 0 ∧ s = n - 1
    · obtain ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ :
        (c = 0 ∧ r = n - 1) ∨ (c = 1 ∧ r = n - 1) ∨ (c = 0 ∧ r = n - 2) := by omega
      all_goals grind only
    · simp only [Prod.mk.injEq, if_neg into]; split <;> omega

/--
A chain that climbs to `c` holds one other empty cell at most, and none if `c` is in the first wall. The levels may be
those of the layering, or those turned upside down.
-/
theorem joined_of_climb {Edge Source} {p : Position n n} (height : Spot → Nat)
    (rises : ∀ a b, Edge a b → Rises n height a b) (token : ∀ c, height (spot c) % 2 = 0 → p c) {c : Cell n n}
    (chain : Chain Edge Source (spot c)) (low : height (spot c) ≤ 3) :
    ∃ start other, Source (spot start) ∧
      Joined takSteps (fun e => p e ∨ e = c ∨ (e = other ∧ 2 ≤ height (spot c))) start c := by
  generalize same : spot c = b at chain low
  induction chain generalizing c with
  | source h => exact ⟨c, c, same ▸ h, .single (.inr (.inl rfl))⟩
  | @step a b _ edge ih =>
    obtain ⟨next, ⟨inside, _⟩, levels⟩ := rises a b edge
    obtain ⟨a, rfl⟩ := inside.cell
    obtain ⟨start, other, source, joined⟩ := ih rfl (by omega)
    have extend {q : Position n n} (h : Joined takSteps q start a) (last : q c) : Joined takSteps q start c :=
      ((next_iff (a := a) (b := c)).1 (same ▸ next)).elim (· ▸ h) (h.extend · last)
    have := token a
    refine ⟨start, if height (spot a) % 2 = 0 then other else a, source, extend (joined.mono ?_) (.inr (.inl rfl))⟩
    clear ih extend rises token joined
    grind only

/-- From an empty cell, one chain leads down to the top or the left, and one up to the corner. -/
theorem Layering.penult (h : Layering n level) (whole : NoHole n level) :
    (tak n n).Penult (drawn n (OddLevel level)) := by
  obtain ⟨_, leftRight⟩ := h.leftRight
  refine penult_of_walls (by have := h.big; omega) leftRight (h.topBottom whole) fun c empty => ?_
  have known (c : Cell n n) := whole _ (inside_spot c)
  have := known c
  obtain ⟨start, below, side, down⟩ := joined_of_climb (p := drawn n (OddLevel level)) level (fun _ _ => id)
    (fun _ _ _ => by omega) (h.fromSide _ (inside_spot c) this) (by omega)
  obtain ⟨corner, above, last, up⟩ := joined_of_climb (p := drawn n (OddLevel level)) (4 - level ·)
    (fun _ _ (h : Rises ..) => ⟨h.next.symm, h.inside.symm, by have := h.levels; omega⟩)
    (fun e _ _ => by have := known e; omega) (h.toCorner _ (inside_spot c) this) (by omega)
  have ⟨bottom, right⟩ := Prod.mk.inj last
  refine ⟨if level (spot c) = 1 then above else below, start, corner, side.imp (⟨·, bottom⟩) (⟨·, right⟩),
    (down.mono ?_).trans (up.symm.mono ?_)⟩
  all_goals simp only [play_road]; clear known down up; grind only

/-- Some board of side `n` with so many tokens is a penult of Tak. -/
def TakPenultWith (n tokens : Nat) : Prop := ∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = tokens

theorem Layering.penultWith {tokens} (h : Layering n level) (whole : NoHole n level)
    (count : tokens + gapCount n level = n * n) : TakPenultWith n tokens := by
  refine ⟨_, h.penult whole, ?_⟩
  have drawn := tokens_drawn (Gap := OddLevel level) (tak n n)
  have gap (a) : (if OddLevel level a then 1 else 0) = level a % 2 := by split <;> omega
  simp only [gap] at drawn
  exact Nat.add_right_cancel (drawn.trans count.symm)

end Penult.Boards
