module
public import Penult.Winner
public meta import Penult.Winner

/-! A file that begins with `module` sees the body of every definition, as the other files here do. -/
namespace Penult.Test

example (g : Game 2 2) (p) : g.Live p ↔ ¬ g.Terminal p := Iff.rfl

example : (tic 2 2).Penult (position []) := by
  show (Rules.sets true (lines 2 2)).game.Penult _
  decide

#guard (Rules.roads [(0, 1), (1, 0)] : Rules 2 2).game.Penult (position [])

end Penult.Test
