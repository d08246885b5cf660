module
public import Penult.Paper.Drawing
public import Penult.Window
public import Penult.Witness

/-!
A board is a penult of Tak if two walls of empty cells part each pair of opposite sides, and each empty cell is on a
road that lacks only one other.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {Gap : Spot → Prop} {p : Position n n}

/--
Two walls part left from right, and `crossed` says how many of them one has entered on the way from the left. It rises
only on entering a gap, and only by one.
-/
def Walls (n : Nat) (Gap : Spot → Prop) (crossed : Spot → Nat) : Prop :=
  ∀ a, Inside n a →
    (a.2 = 0 → crossed a = 0 ∨ (crossed a = 1 ∧ Gap a)) ∧ (a.2 = n - 1 → 2 ≤ crossed a) ∧
    ∀ b, Next a b → Inside n b → crossed b ≤ crossed a ∨ (crossed b = crossed a + 1 ∧ Gap b)

instance [DecidablePred Gap] {crossed} : Decidable (Walls n Gap crossed) := by unfold Walls; infer_instance

theorem Walls.mono {More : Spot → Prop} {crossed} (h : Walls n Gap crossed) (more : ∀ a, Inside n a → Gap a → More a) :
    Walls n More crossed := fun a inside =>
  let ⟨left, right, step⟩ := h a inside
  ⟨fun side => (left side).imp_right (·.imp_right (more a inside)), right,
    fun b next there => (step b next there).imp_right (·.imp_right (more b there))⟩

/-- Two walls that have one gap in each row, and shift by one column at most from a row to the next. -/
theorem walls_of_columns (first second : Nat → Nat)
    (gaps : ∀ r < n, first r < second r ∧ second r < n ∧ Gap (r, first r) ∧ Gap (r, second r))
    (shift : ∀ r < n, ∀ s < n, s ≤ r + 1 → r ≤ s + 1 → first s ≤ first r + 1 ∧ second s ≤ second r + 1) :
    Walls n Gap fun a => if second a.1 ≤ a.2 then 2 else if first a.1 ≤ a.2 then 1 else 0 := by
  intro (r, c) inside
  have here := gaps r inside.1
  refine ⟨by clear gaps shift; grind only, fun _ => Nat.le_of_eq (if_pos (by dsimp only at *; omega)).symm,
    fun (s, d) next there => ?_⟩
  obtain ⟨order, _, onFirst, onSecond⟩ := gaps s there.1
  by_cases wall : d = first s ∨ d = second s
  · have gap : Gap (s, d) := wall.elim (· ▸ onFirst) (· ▸ onSecond)
    simp only [gap, and_true]
    suffices d = second s → first r ≤ c by clear gaps shift; grind only
    have := shift s there.1 r inside.1
    simp only [Next] at next
    rcases next with ⟨rfl, _⟩ | _ <;> omega
  · have : (first s ≤ d → first r ≤ c) ∧ (second s ≤ d → second r ≤ c) := by
      have := shift s there.1 r inside.1
      simp only [Next] at next
      rcases next with ⟨rfl, _⟩ | _ <;> omega
    clear gaps shift
    exact .inl (by grind only)

theorem next_iff {a b : Cell n n} : Next (spot a) (spot b) ↔ a = b ∨ Adjacent takSteps a b := by
  simp only [Next, adjacent_tak, Prod.ext_iff, Fin.ext_iff]
  omega

/-- Walls as the check of a witness wants them. The board is seen through `view`, which may transpose it. -/
theorem Walls.blocked [DecidablePred p] {crossed} (walls : Walls n Gap crossed) (view : Cell n n → Cell n n)
    (keeps : ∀ a b, Adjacent takSteps a b → Adjacent takSteps (view a) (view b))
    (empty : ∀ c, Gap (spot (view c)) → ¬ p c) :
    Blocked takSteps p (fun c => (view c).2.val) n fun c => crossed (spot (view c)) := by
  intro a
  obtain ⟨left, right, step⟩ := walls _ (inside_spot (view a))
  have cost {c} (h : Gap (spot (view c))) : gap p c = 1 := if_neg (empty c h)
  refine ⟨fun side => ?_, right, fun _ b _ => .inr fun adjacent => ?_⟩
  · have := (left side).imp_right (·.imp_right cost); dsimp only; omega
  · have := (step _ (next_iff.2 (.inr (keeps a b adjacent))) (inside_spot _)).imp_right (·.imp_right cost)
    dsimp only; omega

/-- Each row and each column is a road. -/
theorem road_of_line (ended : (tic n n).Ended p) : (tak n n).Ended p := by
  obtain ⟨d, i, full⟩ := tic_ended_iff.1 ended
  have token (j) : p (d.cell i j) := Classical.byContradiction fun empty => Nat.ne_of_gt (lacks_pos.2 ⟨j, empty⟩) full
  have along (k) (inside : k < n) : Joined takSteps p (d.cell i ⟨0, i.pos⟩) (d.cell i ⟨k, inside⟩) := by
    induction k with
    | zero => exact .single (token _)
    | succ k ih => exact (ih (by omega)).extend (adjacent_tak.2 (by cases d <;> simp [Direction.cell])) (token _)
  exact ⟨_, _, by cases d <;> simp [Direction.cell, OppositeSides], along (n - 1) (Nat.sub_one_lt_of_lt i.2)⟩

theorem penult_of_walls {across down} (pos : 0 < n) (leftRight : Walls n Gap across)
    (topBottom : Walls n (fun a => Gap a.swap) down)
    (roads : ∀ c, Gap (spot c) → ∃ d, (tak n n).Ended ((tak n n).play ((tak n n).play (drawn n Gap) c) d)) :
    (tak n n).Penult (drawn n Gap) := by
  classical
  have horizontal := leftRight.blocked (p := drawn n Gap) id (fun _ _ => id) fun _ => not_not_intro
  have vertical := topBottom.blocked (p := drawn n Gap) Prod.swap
    (fun _ _ h => adjacent_tak.2 (adjacent_tak.1 h).symm) fun _ => not_not_intro
  have next (c) : ¬ (tak n n).Ended ((tak n n).play (drawn n Gap) c) := fun ⟨_, _, sides, road⟩ =>
    sides.elim (fun h => no_road vertical road h.1 h.2) (fun h => no_road horizontal road h.1 h.2)
  have more {p q : Position n n} (more : ∀ c, p c → q c) : (tak n n).Ended p → (tak n n).Ended q :=
    fun ⟨a, b, sides, road⟩ => ⟨a, b, sides, road.mono more⟩
  have open_ {p} (h : ¬ (tak n n).Ended p) : ¬ (tak n n).Terminal p := fun terminal =>
    terminal.elim h fun full => h (road_of_line (tic_ended_iff.2 ((tic_terminal_iff pos).1 (.inr full))))
  refine ⟨open_ (next (⟨0, pos⟩, ⟨0, pos⟩) ∘ more fun _ h => play_road.2 (.inr h)), fun c move => ⟨open_ (next c), ?_⟩⟩
  obtain ⟨d, road⟩ := roads c (Classical.not_not.1 move)
  refine ⟨d, fun token => next c (more (fun e h => ?_) road), .inl road⟩
  exact ((play_road (steps := takSteps)).1 h).elim (· ▸ token) id

/-- In a penult of Tic, the road through each empty cell is its row or its column. -/
theorem penult_of_tic {across down} (pos : 0 < n) (leftRight : Walls n Gap across)
    (topBottom : Walls n (fun a => Gap a.swap) down) (h : (tic n n).Penult (drawn n Gap)) :
    (tak n n).Penult (drawn n Gap) :=
  penult_of_walls pos leftRight topBottom fun c empty =>
    let ⟨_, d, _, terminal⟩ := h.2 c (not_not_intro empty)
    ⟨d, road_of_line (tic_ended_iff.2 ((tic_terminal_iff pos).1 terminal))⟩

end Penult.Boards
