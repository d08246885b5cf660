module
public import Penult.Sweep.Local

/-! In a game of shapes, a stencil tests whether a position is live, and whether it is saturated. -/
@[expose] public section
namespace Penult.Sweep
variable {m n : Nat} {shapes : List (List Offset)} {p q : Position m n} {c : Cell m n}

/-- With a token on the cell that has this view, some shape through that cell is full. -/
abbrev Completes (shapes : List (List Offset)) (view : View) : Prop :=
  ∃ shape ∈ shapes, ∃ own ∈ shape, ∀ s ∈ shape, s = own ∨ view (s.1 - own.1, s.2 - own.2) = some true

theorem Completes.ended (h : Completes shapes (viewFrom p c)) (token : q c) (more : ∀ d, p d → q d) :
    (shapeGame shapes m n).Ended q := by
  obtain ⟨shape, mem, own, _, all⟩ := h
  refine ⟨shape, mem, c.1.val - own.1, c.2.val - own.2, fun s mem => ?_⟩
  obtain rfl | seen := all s mem
  · exact ⟨c, token, by omega⟩
  · obtain ⟨d, reaches, token⟩ := viewFrom_token.1 seen
    exact ⟨d, more d token, by simp only [Reaches] at reaches; omega⟩

theorem completes_of_full {shape own} {top left : Int} (mem : shape ∈ shapes) (through : own ∈ shape)
    (is : c.1.val = top + own.1 ∧ c.2.val = left + own.2) (others : ∀ d, d ≠ c → q d → p d)
    (full : ∀ s ∈ shape, ∃ d, q d ∧ d.1.val = top + s.1 ∧ d.2.val = left + s.2) : Completes shapes (viewFrom p c) := by
  refine ⟨shape, mem, own, through, fun s mem => Classical.or_iff_not_imp_left.2 fun other => ?_⟩
  obtain ⟨d, token, place⟩ := full s mem
  refine viewFrom_token.2 ⟨d, by simp only [Reaches]; omega, others d ?_ token⟩
  rintro rfl
  exact other (Prod.ext (by omega) (by omega))

theorem live_iff_completes (some : [] ∉ shapes) :
    (shapeGame shapes m n).Live p ↔ ∀ c, p c → ¬ Completes shapes (viewFrom p c) := by
  refine ⟨fun live c token completes => live (completes.ended token fun _ => id), fun all ⟨shape, mem, _, _, full⟩ => ?_⟩
  obtain _ | ⟨own, _⟩ := shape
  · exact some mem
  obtain ⟨c, token, is⟩ := full own (.head _)
  exact all c token (completes_of_full mem (.head _) is (fun _ _ => id) full)

theorem ended_play_iff (live : (shapeGame shapes m n).Live p) :
    (shapeGame shapes m n).Ended ((shapeGame shapes m n).play p c) ↔ Completes shapes (viewFrom p c) := by
  refine ⟨fun ⟨shape, mem, top, left, full⟩ => ?_, fun h => h.ended (by simp [Game.play]) fun d token => by simp [Game.play, token]⟩
  have others (d) (other : d ≠ c) (token : (shapeGame shapes m n).play p c d) : p d := by simpa [Game.play, other] using token
  by_cases through : ∃ own ∈ shape, c.1.val = top + own.1 ∧ c.2.val = left + own.2
  · obtain ⟨own, through, is⟩ := through
    exact completes_of_full mem through is others full
  · exact (live ⟨shape, mem, top, left, fun s inside => (full s inside).imp fun d ⟨token, place⟩ =>
      ⟨others d (fun same => through ⟨s, inside, same ▸ place⟩) token, place⟩⟩).elim

/-- A token completes no shape. If the position must be `saturated`, each empty cell would complete one. -/
def Allowed (shapes : List (List Offset)) (saturated : Bool) (view : View) : Prop :=
  (view (0, 0) = some true → ¬ Completes shapes view) ∧ (saturated → view (0, 0) ≠ some true → Completes shapes view)

instance {saturated view} : Decidable (Allowed shapes saturated view) :=
  have : Decidable (Completes shapes view) := inferInstance
  inferInstanceAs (Decidable (_ ∧ _))

def shapeStencil (shapes : List (List Offset)) (saturated : Bool) : Stencil where
  offsets := ((0, 0) :: shapes.flatMap fun shape => shape.flatMap fun own => shape.map fun s => (s.1 - own.1, s.2 - own.2)).eraseDups
  test view := Allowed shapes saturated view

theorem holds_shapeStencil {saturated} : (shapeStencil shapes saturated).Holds p ↔
    (∀ c, p c → ¬ Completes shapes (viewFrom p c)) ∧ (saturated → ∀ c, ¬ p c → Completes shapes (viewFrom p c)) := by
  have passes (view : View) : (shapeStencil shapes saturated).passes view ↔ Allowed shapes saturated view := by
    have own : (0, 0) ∈ (shapeStencil shapes saturated).offsets := List.mem_eraseDups.2 (.head _)
    have same : Completes shapes (fun s => if s ∈ (shapeStencil shapes saturated).offsets then view s else none) ↔ Completes shapes view :=
      exists_congr fun shape => and_congr_right fun mem => exists_congr fun own => and_congr_right fun through =>
        forall₂_congr fun s inside => by
          have seen : (s.1 - own.1, s.2 - own.2) ∈ (shapeStencil shapes saturated).offsets := List.mem_eraseDups.2 <| .tail _ <|
            List.mem_flatMap.2 ⟨shape, mem, List.mem_flatMap.2 ⟨own, through, List.mem_map.2 ⟨s, inside, rfl⟩⟩⟩
          simp only [if_pos seen]
    exact decide_eq_true_iff.trans (by simp only [Allowed, same, if_pos own])
  simp only [Stencil.Holds, passes, Allowed, ne_eq, viewFrom_own, forall_and]
  exact and_congr_right' ⟨fun all asked c => all c asked, fun all c asked => all asked c⟩

def Local.live (shapes : List (List Offset)) (some : [] ∉ shapes := by decide) : Local fun m n => (shapeGame shapes m n).Live where
  stencil := shapeStencil shapes false
  iff _ _ _ := by rw [holds_shapeStencil, live_iff_completes some]; exact and_iff_left nofun

def Local.saturated (shapes : List (List Offset)) (some : [] ∉ shapes := by decide) :
    Local fun m n => (shapeGame shapes m n).Saturated where
  stencil := shapeStencil shapes true
  iff _ _ _ := by
    rw [holds_shapeStencil, ← live_iff_completes some]
    exact and_congr_right fun live =>
      (imp_iff_right rfl).trans (forall_congr' fun _ => imp_congr_right fun _ => (ended_play_iff live).symm)

end Penult.Sweep
