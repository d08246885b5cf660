module
public import Penult.Encoding.Roads
public import Penult.Roads.Corners

/-! The clauses that version 2 adds for the penults of a game of roads. Each holds when near and far have their true meanings. -/
@[expose] public section
namespace Penult.Roads
open Sat
variable {m n : Nat} (steps : List (Int × Int))

/-- One forest of pointers leads each near token to the border. -/
def rooted (m n : Nat) : Formula (Atom m n) :=
  reach steps .border true m n ++ ((cells m n).filter (!onRim ·)).flatMap fun c =>
    Side.all.flatMap fun s => implies [reached steps (.near s) c] [reached steps .border c]

/-- The corner lemma and the gap lemma, along each side that meets `s`. -/
def corners (m n : Nat) (s : Side) : Formula (Atom m n) :=
  (Side.all.filter (s.Meets ·)).flatMap fun t =>
    let line := (cells m n).filter t.has
    let walk := if s = .top ∨ s = .left then line else line.reverse
    (walk.zip walk.tail).flatMap fun pair => provided (Planar steps ∧ Follows s t pair.1 pair.2) <|
      implies [reached steps (.near s) pair.2] [reached steps (.near s) pair.1] ++
      implies [cell steps (.near s) pair.2] [token pair.1, cell steps (.near s) pair.1] ++
      implies [reached steps (.far s) pair.2] [token pair.1, cell steps (.near s) pair.1]

/-- A motion that keeps both the position and the steps takes chains to chains. -/
def mirrored (σ : Cell m n → Cell m n) : Formula (Atom m n) :=
  provided (KeepsRoads steps σ) <| Side.all.flatMap fun s =>
    let t := turn σ s
    ((cells m n).filter fun c => t ≠ s ∨ σ c ≠ c).flatMap fun c =>
      implies [cell steps (.near s) c] [cell steps (.near t) (σ c)] ++ implies [cell steps (.far s) c] [cell steps (.far t) (σ c)]

variable {steps} {p : Position m n}

theorem models_rooted : Models (meaning steps p) (rooted steps m n) := by
  simp only [rooted, models_append, models_reach, models_flatMap, models_implies, List.forall_mem_singleton, exists_cons,
    holds_reached, true_and]
  exact fun _ _ s mem h => .inl ⟨h.1, h.2.map id (fun _ _ => id) fun _ side => List.any_eq_true.2 ⟨s, mem, side⟩⟩

theorem models_corners {s} (roads : HasRoads steps m n) (penult : (roadGame steps m n).Penult p) :
    Models (meaning steps p) (corners steps m n s) := by
  simp only [corners, models_flatMap, models_provided, models_append, models_implies, List.forall_mem_singleton, exists_cons,
    holds_reached, holds_cell]
  intro t _ pair _ ⟨planar, follows⟩
  have gap (reached) := Classical.or_iff_not_imp_left.2 (gap_lemma planar roads penult follows reached)
  exact ⟨⟨fun h => .inl (corner_lemma planar roads penult follows h.1 h.2), fun h => (gap (.inl h)).imp_right .inl⟩,
    fun h => (gap (.inr h)).imp_right .inl⟩

theorem models_mirrored {σ} (same : p ∘ σ = p) : Models (meaning steps p) (mirrored steps σ) := by
  simp only [mirrored, models_provided, models_flatMap, models_append, models_implies, List.forall_mem_singleton, exists_cons,
    holds_cell]
  intro keeps s mem c _
  have sides := (keeps.2.2 s mem · |>.1)
  exact ⟨fun h => .inl ((near_image keeps sides).1 (same.symm ▸ h)), fun h => .inl (far_image keeps sides (same.symm ▸ h))⟩

end Penult.Roads
