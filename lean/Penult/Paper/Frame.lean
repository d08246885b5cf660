module
public import Penult.Paper.Picture

/-!
The step of the double spiral. A *wound* board goes, with its levels turned upside down, inside a frame three cells
wide, and the result is wound again. The frame's clump of level 4 takes the place of the inner board's top and left
sides, and the inner board's corner joins the frame's clump of level 0.
-/
@[expose] public section
namespace Penult.Boards
variable {n : Nat} {inner outer : Spot → Nat} {a : Spot}

/-- The levels down the right column. -/
def rightLevel (n row : Nat) : Nat := if row + 1 = n then 4 else if row + 2 = n then 3 else if row + 3 = n then 1 else 0

abbrev RightSide (n : Nat) (level : Spot → Nat) : Prop := ∀ r < n, level (r, n - 1) = rightLevel n r

/-- What a frame needs of the board inside it, and gives back. The bottom row is fixed by the layering. -/
structure Wound (n : Nat) (level : Spot → Nat) : Prop extends Layering n level where
  whole : NoHole n level
  right : RightSide n level

/-- Where a spot of the inner board lies in the frame. -/
abbrev inset (a : Spot) : Spot := (3 + a.1, 3 + a.2)

/-- The spot is in the square of side `n` that begins three cells from the top and the left. -/
abbrev InSquare (n : Nat) (a : Spot) : Prop := (3 ≤ a.1 ∧ a.1 < 3 + n) ∧ (3 ≤ a.2 ∧ a.2 < 3 + n)

theorem InSquare.eq_inset (h : InSquare n a) : ∃ b, Inside n b ∧ a = inset b :=
  ⟨(a.1 - 3, a.2 - 3), by simp only [Inside, Prod.ext_iff]; omega⟩

/--
The frame fits round a wound board of side `n`. It shows that board's bottom row and right column, which are always the
same, and has a hole for the rest. Level 4 runs along the top and the left of the board.
-/
def Fitted (n : Nat) (outer : Spot → Nat) : Prop :=
  (∀ a, Inside (n + 6) a → (outer a ≤ 4 ↔ ¬ InSquare (n - 1) a)) ∧
  (∀ i < n, (outer (2, 3 + i) = 4 ∧ outer (3 + i, 2) = 4) ∧
    outer (inset (n - 1, i)) = 4 - bottomLevel i ∧ outer (inset (i, n - 1)) = 4 - rightLevel n i) ∧
  RightSide (n + 6) outer

instance : Decidable (Fitted n outer) := by unfold Fitted; infer_instance

def framed (n : Nat) (outer inner : Spot → Nat) (a : Spot) : Nat :=
  if InSquare n a then 4 - inner (a.1 - 3, a.2 - 3) else outer a

theorem framed_inset (h : Inside n a) : framed n outer inner (inset a) = 4 - inner a := by
  simp [framed, InSquare, h.1, h.2]

theorem Inside.inset (h : Inside n a) : Inside (n + 6) (inset a) := by simp only [Inside] at *; omega

section
variable (fitted : Fitted n outer) (wound : Wound n inner)
include fitted wound

/-- The frame and the inner board agree where both are drawn. -/
theorem framed_known (inside : Inside (n + 6) a) (known : outer a ≤ 4) : framed n outer inner a = outer a := by
  refine Decidable.byCases (p := InSquare n a) (fun square => ?_) (if_neg ·)
  have noHole := (fitted.1 a inside).1 known
  obtain ⟨⟨r, c⟩, within, rfl⟩ := square.eq_inset
  rw [framed_inset within]
  obtain rfl | rfl : r = n - 1 ∨ c = n - 1 := by simp only [Inside, InSquare] at within noHole; omega
  · rw [wound.bottom c within.2, (fitted.2.1 c within.2).2.1]
  · rw [wound.right r within.1, (fitted.2.1 r within.1).2.2]

omit wound in
theorem known_or_hole (inside : Inside (n + 6) a) : outer a ≤ 4 ∨ InSquare (n - 1) a :=
  Decidable.or_iff_not_imp_right.2 (fitted.1 a inside).2

theorem framed_outside (inside : Inside (n + 6) a) (out : ¬ InSquare (n - 1) a) : framed n outer inner a = outer a :=
  framed_known fitted wound inside ((fitted.1 a inside).2 out)

/-- A cell of the hole has neighbours in the inner board, and at its top and left in the frame's clump of level 4. -/
theorem framed_smooth_hole {b} (hole : InSquare (n - 1) a) (next : Next a b) :
    let level := framed n outer inner
    level b ≤ level a + 1 + level a % 2 ∧ level a ≤ level b + 1 + level b % 2 := by
  obtain ⟨a, ha, rfl⟩ := InSquare.eq_inset (n := n) (a := a) (by omega)
  have := wound.whole a ha
  by_cases square : InSquare n b
  · obtain ⟨b, hb, rfl⟩ := square.eq_inset
    have next : Next a b := by simp only [Next] at *; omega
    have := wound.whole b hb
    have := wound.smooth a ha b next hb ‹_›; have := wound.smooth b hb a next.symm ha ‹_›
    simp only [framed_inset ha, framed_inset hb]
    omega
  · have ⟨side, four⟩ : TopOrLeft a ∧ outer b = 4 := by
      obtain ⟨top, rfl⟩ | ⟨left, rfl⟩ : (a.1 = 0 ∧ b = (2, 3 + a.2)) ∨ (a.2 = 0 ∧ b = (3 + a.1, 2)) := by
        simp only [Next, InSquare, Prod.ext_iff] at *; omega
      · exact ⟨.inl top, (fitted.2.1 _ ha.2).1.1⟩
      · exact ⟨.inr left, (fitted.2.1 _ ha.1).1.2⟩
    have := wound.sides a ha side
    simp only [framed_inset ha]
    rw [framed, if_neg square]
    omega

omit wound in
theorem framed_whole : NoHole (n + 6) (framed n outer inner) := fun a inside => by
  have := known_or_hole fitted inside
  unfold framed; split <;> omega

theorem framed_levels (frame : Levels (n + 6) outer) (even : ∀ a, Inside (n + 6) a → outer a ≤ 4 ∨ outer a % 2 = 0) :
    Levels (n + 6) (framed n outer inner) := by
  have outside {a} := framed_outside (a := a) fitted wound
  refine ⟨frame.big, fun a ha b next hb _ => ?_, fun a ha side => ?_, fun c hc => ?_, ?_, ?_⟩
  · obtain knownA | hole := known_or_hole fitted ha
    · obtain knownB | hole := known_or_hole fitted hb
      · rw [framed_known fitted wound ha knownA, framed_known fitted wound hb knownB]
        exact frame.smooth a ha b next hb knownB
      · exact (framed_smooth_hole fitted wound hole next.symm).2
    · exact (framed_smooth_hole fitted wound hole next).1
  · rw [outside ha (by omega)]; exact frame.sides a ha side
  · rw [framed, if_neg (by omega)]; exact frame.bottom c hc
  · rw [framed, if_neg (by omega)]; exact frame.aboveCorner
  · obtain ⟨crossed, walls⟩ := frame.leftRight
    have gap {a} (inside : Inside (n + 6) a) (odd : OddLevel outer a) : OddLevel (framed n outer inner) a := by
      rwa [OddLevel, framed_known fitted wound inside (by have := even a inside; omega)]
    exact ⟨crossed, walls.mono fun _ => gap⟩

theorem Rises.of_frame {a b} (h : Rises (n + 6) outer a b) : Rises (n + 6) (framed n outer inner) a b := by
  refine ⟨h.next, h.inside, ?_⟩
  have levels := h.levels
  rwa [framed_known fitted wound h.inside.1 (by omega), framed_known fitted wound h.inside.2 levels.1]

omit fitted wound in
theorem Rises.of_inner {a b} (h : Rises n inner a b) : Rises (n + 6) (framed n outer inner) (inset b) (inset a) := by
  refine ⟨by have := h.next; simp only [Next] at *; omega, ⟨h.inside.2.inset, h.inside.1.inset⟩, ?_⟩
  have := h.levels
  rw [framed_inset h.inside.1, framed_inset h.inside.2]
  omega

/-- The inner board's top and left sides lead up into the frame. -/
theorem rises_to_frame (inside : Inside n a) (side : TopOrLeft a) :
    ∃ b, outer b = 4 ∧ Rises (n + 6) (framed n outer inner) (inset a) b := by
  obtain ⟨b, four, next, hb⟩ : ∃ b, outer b = 4 ∧ Next (inset a) b ∧ Inside (n + 6) b :=
    side.elim (fun _ => ⟨_, (fitted.2.1 _ inside.2).1.1, by simp [Next, *], by omega, inside.inset.2⟩)
      fun _ => ⟨_, (fitted.2.1 _ inside.1).1.2, by simp [Next, *], inside.inset.1, by omega⟩
  refine ⟨b, four, next, ⟨inside.inset, hb⟩, ?_⟩
  rw [framed_inset inside, framed_known fitted wound hb (Nat.le_of_eq four)]
  omega

/--
The inner board's chains run backwards in the framed board: from its corner, which the frame reaches, to its top and
left, from where the frame goes on. The walls from left to right are the frame's, which counts its hole as tokens.
-/
theorem Wound.framed (frame : Layering (n + 6) outer) (even : ∀ a, Inside (n + 6) a → outer a ≤ 4 ∨ outer a % 2 = 0) :
    Wound (n + 6) (framed n outer inner) := by
  have big := wound.big
  have fromSide (a inside known) := (frame.fromSide a inside known).map id
    (fun _ _ => Rises.of_frame fitted wound) fun _ => id
  have toCorner (a inside known) := (frame.toCorner a inside known).map (Edge' := flip (Rises _ _)) id
    (fun _ _ => Rises.of_frame fitted wound) fun _ => id
  have either {a} (inside : Inside (n + 6) a) : outer a ≤ 4 ∨ ∃ b, Inside n b ∧ a = inset b :=
    (known_or_hole fitted inside).imp_right fun _ => InSquare.eq_inset (by omega)
  refine ⟨⟨framed_levels fitted wound frame.toLevels even, fun a inside _ => ?_, fun a inside _ => ?_⟩,
    framed_whole fitted, fun r hr => (if_neg (by omega)).trans (fitted.2.2 r hr)⟩
  · obtain known | ⟨b, hb, rfl⟩ := either inside
    · exact fromSide a inside known
    have corner : Inside (n + 6) (inset (n - 1, n - 1)) := Inside.inset (by simp only [Inside]; omega)
    exact (wound.toCorner b hb (wound.whole b hb)).rec (motive := fun b _ => Chain _ _ (inset b))
      (fun same => same ▸ fromSide _ corner ((fitted.1 _ corner).2 (by simp [InSquare])))
      fun _ edge ih => ih.step edge.of_inner
  · obtain known | ⟨b, hb, rfl⟩ := either inside
    · exact toCorner a inside known
    refine (wound.fromSide b hb (wound.whole b hb)).rec (motive := fun b _ => Inside n b → Chain _ _ (inset b))
      (fun side hb => ?_) (fun _ edge ih _ => (ih edge.inside.1).step edge.of_inner) hb
    obtain ⟨c, four, rises⟩ := rises_to_frame fitted wound hb side
    exact (toCorner c rises.inside.2 (Nat.le_of_eq four)).step rises

end

/-- The frame without the inner board's bottom row and right column. -/
abbrev rim (n : Nat) (outer : Spot → Nat) (a : Spot) : Nat := if InSquare n a then 0 else outer a

theorem total_inset (f : Nat → Nat) :
    total (n + 6) (fun i => if 3 ≤ i ∧ i < 3 + n then f (i - 3) else 0) = total n f := by
  rw [show n + 6 = 3 + n + 3 by omega, total_split, total_split, total_const (k := 0) fun _ _ => if_neg (by omega),
    total_const (n := 3) (k := 0) fun _ _ => if_neg (by omega)]
  exact (Nat.zero_add _).trans (total_congr fun _ _ => by simp [*])

theorem gapCount_framed (whole : NoHole n inner) :
    gapCount (n + 6) (framed n outer inner) = gapCount (n + 6) (rim n outer) + gapCount n inner := by
  rw [gapCount, gapCount, gapCount, ← total_inset (n := n), ← total_add]
  refine total_congr fun r _ => ?_
  split
  · rw [← total_inset (n := n), ← total_add]
    refine total_congr fun c _ => ?_
    have := whole (r - 3, c - 3)
    simp only [framed, rim, InSquare, Inside] at *
    grind only
  · exact total_congr fun c _ => by simp only [framed, rim, InSquare, *, false_and, if_false]

/-! ## Frames of every side, from one of side 11 -/

/-- The row and the column that larger frames repeat. -/
abbrev repeated : Spot := (4, 5)

theorem inSquare_squash {side extra} (big : 3 ≤ side) :
    InSquare side (squash repeated extra a) ↔ InSquare (side + extra) a := by
  have line {k} (_ : 3 ≤ k ∧ k < 3 + side) (i) :
      (3 ≤ shown k extra i ∧ shown k extra i < 3 + side) ↔ (3 ≤ i ∧ i < 3 + (side + extra)) := by
    have := shown_cases k extra i; omega
  exact and_congr (line (k := 4) (by omega) _) (line (k := 5) (by omega) _)

theorem Fitted.stretch (h : Fitted 5 outer) (extra) : Fitted (5 + extra) fun a => outer (squash repeated extra a) := by
  refine ⟨fun a inside => ?_, fun i hi => ?_, fun r hr => ?_⟩
  · rw [h.1 _ ((inside_squash (by decide)).2 (Nat.add_right_comm .. ▸ inside)), inSquare_squash (by decide),
      show 5 + extra - 1 = 5 - 1 + extra by omega]
  · obtain ⟨r, _, row, right⟩ : ∃ r < 5, shown 4 extra (3 + i) = 3 + r ∧ rightLevel (5 + extra) i = rightLevel 5 r :=
      ⟨shown 1 extra i, by unfold shown rightLevel; grind (splits := 20) only⟩
    obtain ⟨c, _, column, bottom⟩ : ∃ c < 5, shown 5 extra (3 + i) = 3 + c ∧ bottomLevel i = bottomLevel c :=
      ⟨shown 2 extra i, by unfold shown bottomLevel; grind (splits := 20) only⟩
    have last {k} (h : k ≤ 7) : shown k extra (3 + (5 + extra - 1)) = 7 := shown_after h (by omega)
    simp (disch := decide) only [squash, row, column, right, bottom, last, shown_before (i := 2)]
    have rows := h.2.1 r ‹_›; have columns := h.2.1 c ‹_›
    exact ⟨⟨columns.1.1, rows.1.2⟩, columns.2.1, rows.2.2⟩
  · have := shown_cases 4 extra r
    simp only [squash]
    rw [shown_after (k := 5) (j := 10) (by decide) (by omega), h.2.2 _ (by omega)]
    unfold rightLevel; grind (splits := 20) only

/-- Some wound board of side `n` has so many tokens. -/
def WoundWith (n tokens : Nat) : Prop := ∃ level, Wound n level ∧ tokens + gapCount n level = n * n

theorem WoundWith.penultWith {tokens} : WoundWith n tokens → TakPenultWith n tokens :=
  fun ⟨_, wound, count⟩ => wound.penultWith wound.whole count

/-- The picture is of a frame of side 11 with so many tokens, and each repetition adds four tokens to it. -/
def checkFrame (outer : Spot → Nat) (tokens : Nat) : Bool :=
  checkPicture 11 outer repeated ∧ Fitted 5 outer ∧ (∀ a, Inside 11 a → outer a ≤ 4 ∨ outer a % 2 = 0) ∧
  tokens + gapCount 11 (rim 5 outer) = 11 * 11 - 5 * 5 ∧
  total 11 (fun i => rim 5 outer (i, repeated.2) % 2 + rim 5 outer (repeated.1, i) % 2) = 8

theorem WoundWith.frame {tokens more} (h : WoundWith n tokens) (big : 5 ≤ n) (check : checkFrame outer more) :
    WoundWith (n + 6) (tokens + more + 4 * (n - 5)) := by
  obtain ⟨extra, rfl⟩ := Nat.exists_eq_add_of_le big
  obtain ⟨inner, wound, count⟩ := h
  obtain ⟨picture, fitted, even, rimCount, lineCount⟩ := of_decide_eq_true check
  have side : 5 + extra + 6 = 11 + extra := by omega
  refine ⟨_, wound.framed (fitted.stretch extra) (side ▸ (stretchable_of_check picture).stretch (by decide) extra)
    fun a inside => even _ ((inside_squash (by decide)).2 (side ▸ inside)), ?_⟩
  have stretched : rim (5 + extra) (fun a => outer (squash repeated extra a)) =
      fun a => rim 5 outer (squash repeated extra a) := by
    simp only [rim, inSquare_squash (side := 5) (by decide)]
  rw [gapCount_framed wound.whole, stretched, side, gapCount_stretch (level := rim 5 outer) (by decide) rfl, lineCount]
  grind only

end Penult.Boards
