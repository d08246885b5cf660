module
public import Penult.Paper.Spiral

/-!
The count of the snake in Proposition 7, reached by double spirals with a few more tokens. When n mod 6 is 2 or 3 it is
the spiral's own count. When it is 1 or 4, the core has two more tokens. When it is 5 or 0, the core has two more
and each frame four more.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat}

theorem snake_core_5 : WoundWith 5 13 := wound_of_check [
  [0, 1, 1, 0, 0],
  [1, 2, 2, 1, 0],
  [1, 2, 2, 3, 1],
  [1, 2, 3, 4, 3],
  [1, 3, 4, 4, 4]] (by decide +kernel)

theorem snake_core_6 : WoundWith 6 18 := wound_of_check [
  [0, 0, 1, 1, 0, 0],
  [0, 1, 2, 2, 1, 0],
  [0, 1, 3, 1, 0, 0],
  [1, 3, 4, 3, 1, 1],
  [1, 3, 4, 4, 3, 3],
  [1, 3, 4, 4, 4, 4]] (by decide +kernel)

theorem snake_core_7 : WoundWith 7 23 := wound_of_check [
  [0, 0, 1, 1, 0, 0, 0],
  [0, 1, 3, 3, 1, 0, 0],
  [1, 3, 4, 4, 3, 1, 0],
  [1, 3, 4, 3, 1, 0, 0],
  [1, 3, 4, 3, 2, 1, 1],
  [1, 3, 4, 4, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4]] (by decide +kernel)

theorem snake_core_10 : WoundWith 10 44 := wound_of_check [
  [0, 0, 1, 1, 1, 1, 1, 0, 0, 0],
  [0, 1, 3, 3, 3, 3, 3, 1, 0, 0],
  [1, 3, 4, 4, 4, 4, 4, 3, 1, 0],
  [1, 3, 4, 4, 3, 3, 4, 3, 1, 0],
  [1, 3, 4, 3, 2, 1, 3, 2, 1, 0],
  [1, 3, 4, 3, 1, 0, 1, 1, 0, 0],
  [1, 3, 4, 3, 1, 0, 0, 0, 0, 0],
  [1, 3, 4, 3, 2, 1, 1, 1, 1, 1],
  [1, 3, 4, 4, 3, 3, 3, 3, 3, 3],
  [1, 3, 4, 4, 4, 4, 4, 4, 4, 4]] (by decide +kernel)

/-- The spiral's frame, with one more token at each of the four turns of its corridors. -/
theorem snake_frame : checkFrame (picture [
    [0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0],
    [0, 1, 3, 3, 3, 3, 3, 3, 1, 0, 0],
    [1, 3, 4, 4, 4, 4, 4, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 4, 3, 1, 0],
    [1, 3, 4, 6, 6, 6, 6, 3, 1, 0, 0],
    [1, 3, 4, 6, 6, 6, 6, 1, 0, 0, 0],
    [1, 3, 4, 3, 1, 0, 0, 0, 0, 0, 0],
    [1, 3, 4, 4, 3, 1, 1, 1, 1, 1, 1],
    [1, 3, 4, 4, 4, 3, 3, 3, 3, 3, 3],
    [1, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]]) 44 := by decide +kernel

/-- Three times the snake's count is n² + `slope` n - `offset`. -/
def SnakeCount (slope offset n : Nat) : Prop := ∃ tokens, WoundWith n tokens ∧ 3 * tokens + offset = n * n + slope * n

/-- A frame of side 11 with 32 + 2 `slope` tokens keeps the formula. -/
theorem SnakeCount.onwards {slope offset start outer} (core : SnakeCount slope offset start) (big : 5 ≤ start)
    (frame : checkFrame outer (32 + 2 * slope)) (later : start ≤ n) (residue : n % 6 = start % 6) :
    ∃ p, (tak n n).Penult p ∧ 3 * (tak n n).tokens p = n * n + slope * n - offset := by
  have all (frames) : SnakeCount slope offset (start + 6 * frames) := by
    induction frames with
    | zero => exact core
    | succ frames ih =>
      obtain ⟨tokens, wound, count⟩ := ih
      obtain ⟨extra, side⟩ : ∃ extra, start + 6 * frames = extra + 5 := Nat.exists_eq_add_of_le' (by omega)
      rw [Nat.mul_succ, ← Nat.add_assoc]
      rw [side] at wound count ⊢
      exact ⟨_, wound.frame (Nat.le_add_left ..) frame, by rw [Nat.add_sub_cancel]; grind only⟩
  obtain ⟨tokens, wound, count⟩ : SnakeCount slope offset n := (by omega : start + 6 * ((n - start) / 6) = n) ▸ all _
  obtain ⟨p, penult, rfl⟩ := wound.penultWith
  exact ⟨p, penult, Nat.eq_sub_of_add_eq count⟩

theorem tak_snake (big : 6 ≤ n) : ∃ p, (tak n n).Penult p ∧ 3 * (tak n n).tokens p =
    match n % 6 with
    | 1 | 4 => n * n + 4 * n - 8
    | 2 | 3 => n * n + 4 * n - 12
    | 5 => n * n + 6 * n - 16
    | _ => n * n + 6 * n - 18 := by
  match residue : n % 6 with
  | 0 => exact SnakeCount.onwards (slope := 6) ⟨_, snake_core_6, rfl⟩ (by decide) snake_frame big residue
  | 1 => exact SnakeCount.onwards (slope := 4) ⟨_, snake_core_7, rfl⟩ (by decide) spiral_frame (by omega) residue
  | 2 => exact SnakeCount.onwards (slope := 4) ⟨_, spiral_core_8, rfl⟩ (by decide) spiral_frame (by omega) residue
  | 3 => exact SnakeCount.onwards (slope := 4) ⟨_, spiral_core_9, rfl⟩ (by decide) spiral_frame (by omega) residue
  | 4 => exact SnakeCount.onwards (slope := 4) ⟨_, snake_core_10, rfl⟩ (by decide) spiral_frame (by omega) residue
  | 5 => exact SnakeCount.onwards (slope := 6) ⟨_, snake_core_5, rfl⟩ (by decide) snake_frame (by omega) residue
  | _ + 6 => omega

end Penult.Boards
