module
public import Penult.Symmetry

/-! How a project writes its game as `Rules`, and shows that it is the game of its theorem. See also `setGame_eq`. -/
@[expose] public section
namespace Penult
variable {m n : Nat}

/-- Each has its cells, packed as for `cellsIn`, and how many of them it needs. -/
def Quota.unpacked (m n : Nat) (all : List (Nat × Nat)) : List (Quota m n) := all.map fun q => ⟨cellsIn m n q.1, q.2⟩

instance {steps} : Decidable (HasRoads steps m n) := decideRoad _

/-- Steps that make no road on a full board make none at all. -/
theorem roadGame_eq {steps} (none : ¬ HasRoads steps m n) : roadGame steps m n = quotaGame true [] :=
  congrArg (Game.mk true) <| funext fun _ => propext
    (iff_of_false (fun ⟨a, b, sides, road⟩ => none ⟨a, b, sides, road.mono fun _ _ => trivial⟩) nofun)

end Penult
