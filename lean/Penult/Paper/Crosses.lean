module
public import Penult.Encoding.Windows
public import Penult.Paper.Data.ThickCross
public import Penult.Paper.Data.WeightedCross

/-!
The two larger Crosses. Every rectangle of a penult is an allowed pattern, and a formula has a model if an allowed pattern
is too light. The kernel builds each formula, and checks a solver's refutation of it.
-/
@[expose] public section
namespace Penult.Crosses
variable {m n top left : Nat} {p : Position m n}

set_option maxRecDepth 100000

theorem thick (penult : (tak m n).Penult p) (rows : top + 4 ≤ m) (columns : left + 4 ≤ n) :
    3 ≤ weight [[0, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 1, 0]] (part 4 4 top left p) :=
  Windows.heavy (symmetryBreaking := true) (cuts := []) (Data.thickCross.noModel (by decide +kernel))
    ((allowed_of_penult penult).part rows columns)

theorem weighted (penult : (tak m n).Penult p) (rows : top + 5 ≤ m) (columns : left + 5 ≤ n) :
    7 ≤ weight [[0, 1, 1, 1, 0], [1, 1, 2, 1, 1], [1, 2, 2, 2, 1], [1, 1, 2, 1, 1], [0, 1, 1, 1, 0]] (part 5 5 top left p) :=
  Windows.heavy (symmetryBreaking := true) (cuts := []) (Data.weightedCross.noModel (by decide +kernel))
    ((allowed_of_penult penult).part rows columns)

end Penult.Crosses
