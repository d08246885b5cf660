module
public import Penult.Paper.Frame

/-!
The double spiral: a core of side 5 to 10 inside as many frames as it takes. The pictures give levels, so tokens are
even, empty cells are odd, and 6 marks the hole of a frame.
-/
@[expose] public section
namespace Penult.Boards
variable {n tokens : Nat}

/-- A core is not stretched, so the lines to repeat are off the board. -/
def checkCore (n tokens : Nat) (level : Spot → Nat) : Bool :=
  checkPicture n level (n, n) ∧ NoHole n level ∧ RightSide n level ∧ tokens + gapCount n level = n * n

theorem wound_of_check (rows) (check : checkCore n tokens (picture rows)) : WoundWith n tokens :=
  let ⟨layered, whole, right, count⟩ := of_decide_eq_true check
  ⟨_, ⟨(stretchable_of_check layered).layering, whole, right⟩, count⟩

theorem spiral_core_5 : WoundWith 5 11 := wound_of_check [
  [0, 1, 1, 0, 0],
  [1, 2, 3, 1, 0],
  [1, 3, 4, 3, 1],
  [1, 3, 4, 4, 3],
  [1, 3, 4, 4, 4]] (by decide +kernel)

theorem spiral_core_6 : WoundWith 6 16 := wound_of_check [
  [0, 1, 1, 1, 0, 0],
  [1, 2, 3, 2, 1, 0],
  [1, 3, 4, 3, 1, 0],
  [1, 3, 4, 3, 2, 1],
  [1, 3, 4, 4, 3, 3],
  [1, 3, 4, 4, 4, 4]] (by decide +kernel)

theorem spiral_core_7 : WoundWith 7 21 := wound_of_check [
  [0, 1, 1, 1, 1, 0, 0],
  [1, 2, 3, 3, 2, 1, 0],
  [1, 3, 4, 4, 3, 1, 0],
  [1, 3, 4, 3, 1, 0, 0],
  [1, 3, 4, 3, 2, 1, 1],
  [1, 3, 4, 4, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4]] (by decide +kernel)

theorem spiral_core_8 : WoundWith 8 28 := wound_of_check [
  [0, 1, 1, 1, 1, 1, 0, 0],
  [1, 2, 3, 3, 3, 2, 1, 0],
  [1, 3, 4, 4, 4, 3, 1, 0],
  [1, 3, 4, 4, 3, 1, 0, 0],
  [1, 3, 4, 3, 1, 0, 0, 0],
  [1, 3, 4, 3, 2, 1, 1, 1],
  [1, 3, 4, 4, 3, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4, 4]] (by decide +kernel)

theorem spiral_core_9 : WoundWith 9 35 := wound_of_check [
  [0, 1, 1, 1, 1, 1, 1, 0, 0],
  [1, 2, 3, 3, 3, 3, 2, 1, 0],
  [1, 3, 4, 4, 4, 4, 3, 1, 0],
  [1, 3, 4, 4, 3, 3, 2, 1, 0],
  [1, 3, 4, 3, 2, 1, 1, 0, 0],
  [1, 3, 4, 3, 1, 0, 0, 0, 0],
  [1, 3, 4, 3, 2, 1, 1, 1, 1],
  [1, 3, 4, 4, 3, 3, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4, 4, 4]] (by decide +kernel)

theorem spiral_core_10 : WoundWith 10 42 := wound_of_check [
  [0, 1, 1, 1, 1, 1, 1, 1, 0, 0],
  [1, 2, 3, 3, 3, 3, 3, 2, 1, 0],
  [1, 3, 4, 4, 4, 4, 4, 3, 1, 0],
  [1, 3, 4, 4, 3, 3, 4, 3, 1, 0],
  [1, 3, 4, 3, 2, 1, 3, 2, 1, 0],
  [1, 3, 4, 3, 1, 0, 1, 1, 0, 0],
  [1, 3, 4, 3, 1, 0, 0, 0, 0, 0],
  [1, 3, 4, 3, 2, 1, 1, 1, 1, 1],
  [1, 3, 4, 4, 3, 3, 3, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4, 4, 4, 4]] (by decide +kernel)

theorem spiral_frame : checkFrame (picture [
    [0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0],
    [1, 2, 3, 3, 3, 3, 3, 3, 2, 1, 0],
    [1, 3, 4, 4, 4, 4, 4, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 3, 2, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 1, 1, 0, 0],
    [1, 3, 4, 3, 1, 0, 0, 0, 0, 0, 0],
    [1, 3, 4, 3, 2, 1, 1, 1, 1, 1, 1],
    [1, 3, 4, 4, 3, 3, 3, 3, 3, 3, 3],
    [1, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]]) 40 := by decide +kernel

theorem spiral_wound : ∀ k, WoundWith (k + 5) ((k + 11) * (k + 3) / 3)
  | 0 => spiral_core_5 | 1 => spiral_core_6 | 2 => spiral_core_7
  | 3 => spiral_core_8 | 4 => spiral_core_9 | 5 => spiral_core_10
  | k + 6 => by
    have gain : (k + 6 + 11) * (k + 6 + 3) / 3 = (k + 11) * (k + 3) / 3 + 40 + 4 * k := by grind only
    exact gain ▸ (spiral_wound k).frame (Nat.le_add_left 5 k) spiral_frame

theorem spiral (big : 5 ≤ n) : ∃ p, (tak n n).Penult p ∧ (tak n n).tokens p = (n + 6) * (n - 2) / 3 := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' big
  exact (spiral_wound k).penultWith

end Penult.Boards
