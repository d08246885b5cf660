module
public import Penult.Window
public import Penult.Winner

/-!
On a board with an even number of columns, the second player wins Tak. If a move leaves a road that lacks just one
token, complete that road. Otherwise answer with the move's mirror image, which leaves no such road either.
-/
@[expose] public section
namespace Penult.Mirror
variable {m n : Nat} {p : Position m n} {s : Side} {a b c : Cell m n}

theorem leftRight_leftRight (c : Cell m n) : leftRight (leftRight c) = c := by simp [leftRight]

theorem column_leftRight (c : Cell m n) : (leftRight c).2.val + c.2.val + 1 = n := by simp [leftRight]; omega

theorem adjacent_leftRight (h : Adjacent takSteps a b) : Adjacent takSteps (leftRight a) (leftRight b) := by
  simp only [adjacent_tak, leftRight, Fin.val_rev] at h ⊢; omega

theorem near_right (symmetric : Symmetric leftRight p) (h : Near takSteps p .left c) : Near takSteps p .right (leftRight c) :=
  h.map leftRight (fun a _ edge => ⟨(symmetric a).2 edge.1, adjacent_leftRight edge.2⟩) fun a => by
    simp +contextual [Side.has, leftRight, -Fin.val_eq_zero_iff]

theorem near_left (symmetric : Symmetric leftRight p) (h : Near takSteps p .right c) : Near takSteps p .left (leftRight c) :=
  h.map leftRight (fun a _ edge => ⟨(symmetric a).2 edge.1, adjacent_leftRight edge.2⟩) fun a => by
    have := column_leftRight a
    simp only [Side.has, decide_eq_true_eq]; omega

theorem across_middle (even : n % 2 = 0) (step : Adjacent takSteps a b) (halves : ¬ (2 * a.2.val < n ↔ 2 * b.2.val < n)) :
    b = leftRight a := by
  have := column_leftRight a
  obtain ⟨row, columns⟩ := (adjacent_tak.1 step).resolve_right fun h => halves (by rw [h.1])
  exact Prod.ext (Fin.ext row.symm) (Fin.ext (by omega))

/-- A chain from the left that passes the middle meets its own image there. -/
theorem ended_of_past_middle (even : n % 2 = 0) (symmetric : Symmetric leftRight p) (h : Near takSteps p .left c)
    (past : n ≤ 2 * c.2.val) : (tak m n).Ended p := by
  obtain ⟨b, past, side | ⟨a, before, near, token, step⟩⟩ := h.enters (Inside := (n ≤ 2 * ·.2.val)) past
  · have : b.2.val = 0 := of_decide_eq_true side
    omega
  · obtain rfl := across_middle even step (by omega)
    exact ended_iff.2 ⟨.left, a, token, near, (near_right symmetric near).step ⟨(symmetric a).2 token, step.symm⟩⟩

/-- The board, folded onto the half that holds `c`. -/
def fold (c a : Cell m n) : Cell m n := if 2 * a.2.val < n ↔ 2 * c.2.val < n then a else leftRight a

/-- A chain from the top or the bottom, once it is folded, does without the image of the move. -/
theorem near_fold (even : n % 2 = 0) (symmetric : Symmetric leftRight p) (upright : s = .top ∨ s = .bottom)
    (h : Near takSteps ((tak m n).play ((tak m n).play p c) (leftRight c)) s b) :
    Near takSteps ((tak m n).play p c) s (fold c b) := by
  induction h with
  | source side => exact .source (by unfold fold; split <;> rcases upright with rfl | rfl <;> exact side)
  | @step a b _ edge ih =>
    have token : (tak m n).play p c (fold c a) := by
      have := column_leftRight c
      have := play_road.1 edge.1
      simp only [play_road, fold] at this ⊢
      obtain rfl | rfl | token := this
      · rw [if_neg (by omega)]; exact .inl (leftRight_leftRight c)
      · simp
      · split <;> simp [token, symmetric a]
    unfold fold at ih token ⊢
    by_cases same : 2 * a.2.val < n ↔ 2 * b.2.val < n
    · simp only [← same]
      exact ih.step ⟨token, by split; exact edge.2; exact adjacent_leftRight edge.2⟩
    · obtain rfl := across_middle even edge.2 same
      rw [leftRight_leftRight]
      split at ih <;> split <;> first | exact ih | grind only

theorem symmetric_reply (symmetric : Symmetric leftRight p) :
    Symmetric leftRight ((tak m n).play ((tak m n).play p c) (leftRight c)) := fun a => by
  have := leftRight_leftRight a
  have := leftRight_leftRight c
  simp only [play_road, symmetric a]; grind

/-- If no move would win before the reply, none would after it. -/
theorem calm_reply (even : n % 2 = 0) (symmetric : Symmetric leftRight p) (calm : Calm takSteps ((tak m n).play p c)) :
    Calm takSteps ((tak m n).play ((tak m n).play p c) (leftRight c)) := by
  have mirrored := symmetric_reply (c := c) symmetric
  have across {a} (left : Near takSteps ((tak m n).play ((tak m n).play p c) (leftRight c)) .left a)
      (right : Near takSteps ((tak m n).play ((tak m n).play p c) (leftRight c)) .right a) : False := by
    refine calm.open_after (leftRight c) (Classical.byCases (ended_of_past_middle even mirrored left) fun _ => ?_)
    exact ended_of_past_middle even mirrored (near_left mirrored right) (by have := column_leftRight a; omega)
  intro s a one other
  cases s with
  | left => exact across one other
  | right => exact across other one
  | _ => exact calm _ _ (near_fold even symmetric (by decide) one) (near_fold even symmetric (by decide) other)

theorem pPosition (even : n % 2 = 0) (symmetric : Symmetric leftRight p) (calm : Calm takSteps p) :
    (tak m n).PPosition p := by
  refine Game.pPosition_of_closed (Listed := fun p => Symmetric leftRight p ∧ Calm takSteps p) ?_ ⟨symmetric, calm⟩
  refine fun p ⟨symmetric, calm⟩ => ⟨p, id, Game.symmetry_id _, rfl, .inr fun c (empty : ¬ p c) => ?_⟩
  have legal : (tak m n).IsMove ((tak m n).play p c) (leftRight c) :=
    Game.isMove_play.2 ⟨fun same => by have := same ▸ column_leftRight c; omega, mt (symmetric c).1 empty⟩
  have open_ : ¬ (tak m n).Terminal ((tak m n).play p c) := fun h => h.elim (calm.open_after c) (· ⟨_, legal⟩)
  refine ⟨open_, Classical.or_iff_not_imp_right.2 fun safe => ⟨_, legal, symmetric_reply symmetric, ?_⟩⟩
  refine calm_reply even symmetric fun s d one other => ?_
  by_cases token : (tak m n).play p c d
  · exact open_ (.inl (ended_iff.2 ⟨s, d, token, one, other⟩))
  · exact safe ⟨open_, d, token, .inl (ended_play.2 (.inr ⟨s, one, other⟩))⟩

/-- With one row, the first move is a road. -/
theorem second_wins (even : n % 2 = 0) (rows : m ≠ 1) : (tak m n).PPosition fun _ => False := by
  refine pPosition even (fun _ => .rfl) fun s c one other => ?_
  have side {s} (h : Near takSteps (fun _ => False) s c) : s.has c := (chain_iff.1 h).resolve_right fun ⟨_, _, h⟩ => h.1
  have := And.intro (side one) (side other)
  cases s <;> simp only [Side.has, Side.opposite, decide_eq_true_eq] at this <;> omega

end Penult.Mirror
