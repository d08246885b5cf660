module
public import Penult.Winner
public import Penult.Paper.Data.Five
public meta import Penult.Winner
public meta import Penult.Paper.Data.Five

/-! The first player wins 5x5 Tak by taking the centre, and then keeping to a table. Compiled code checks the table. -/
@[expose] public section
namespace Penult.Five

theorem first_wins : (tak 5 5).MoverWins fun _ => False :=
  let rules : Rules 5 5 := .roads [(0, 1), (1, 0)]
  Game.moverWins_of (g := rules.game) (c := (2, 2)) (by decide +kernel) id
    (rules.pPosition_of_table (motions 5 5) (readTable Data.five) (by native_decide))

end Penult.Five
