module
public import Penult.Decide
public import Penult.Paper
public meta import Penult.Decide

/-! A file that begins with `module` sees the body of every definition, as the other files here do. -/
namespace Penult.Test

example (g : Game 2 2) (p) : g.Live p ↔ ¬ g.Ended p := Iff.rfl

example : (tic 2 2).Penult (position []) := by decide

#guard (tak 2 2).Penult (position [])

example : (tic 3 3).MoverWins fun _ => False := (Paper.tic_winner 3).2 rfl

/-- The guide's way with a finite set of cells, here a list. -/
example (S : List (Cell 7 7)) (penult : (tak 7 7).Penult (· ∈ S)) : 9 ≤ ((cells 7 7).filter (· ∈ S)).length := by
  have := Paper.counting penult
  rw [Game.tokens_eq, List.countP_eq_length_filter] at this
  omega

end Penult.Test
